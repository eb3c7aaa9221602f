import { connect } from "node:tls";
import type { Transport } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { certificatePem, type Identity } from "../certificate.ts";
import { HTTP2_OPTIONS, MAX_MESSAGE_BYTES } from "../contract.ts";
import type { Handshake } from "./handshake.ts";

export interface Connection {
  readonly transport: Transport;
  open(): Promise<void>;
  close(): void;
}

/** Mutual TLS in which each side trusts the other's one certificate and nothing else. */
export function createConnection(handshake: Handshake, { cert, key }: Identity): Connection {
  const baseUrl = "https://localhost";
  const createConnection = () =>
    connect({
      ...handshake.endpoint,
      cert,
      key,
      ca: certificatePem(handshake.certificate),
      rejectUnauthorized: true,
      servername: "localhost",
      ALPNProtocols: ["h2"],
    });
  const sessionManager = new Http2SessionManager(baseUrl, undefined, {
    ...HTTP2_OPTIONS,
    createConnection,
  });
  return {
    transport: createGrpcTransport({
      baseUrl,
      sessionManager,
      acceptCompression: [],
      readMaxBytes: MAX_MESSAGE_BYTES,
    }),
    async open() {
      if ((await sessionManager.connect()) === "error") throw sessionManager.error();
    },
    close: () => sessionManager.abort(),
  };
}
