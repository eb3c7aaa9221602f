import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { mustRun } from "./run.ts";

/** A resolver can only be given an address, so this one has a loopback address to itself. */
export const NAME_SERVER = "127.0.0.153";

export interface Api {
  readonly port: number;
  /** The path of the certificate, which is for `localhost` and `*.example.test`. */
  readonly certificate: string;
  /** By path: what was put there, and by which processor, version and process id. */
  readonly notes: Map<string, { readonly text: string; readonly agent: readonly string[] }>;
  close(): void;
}

export async function startApi(scratch: string): Promise<Api> {
  const [key, certificate] = [join(scratch, "key.pem"), join(scratch, "certificate.pem")];
  await mustRun([
    ...["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=notes"],
    ...["-addext", "subjectAltName=DNS:localhost,DNS:*.example.test"],
    ...["-keyout", key, "-out", certificate],
  ]);
  const notes: Api["notes"] = new Map();
  const identity = { key: await readFile(key), cert: await readFile(certificate) };
  const server = createServer(identity, async (request, response) => {
    const { method, url = "", headers } = request;
    const agent = headers["user-agent"]?.split(" ") ?? [];
    if (method === "PUT") notes.set(url, { text: await text(request), agent });
    response.end(notes.get(url)?.text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { port, certificate, notes, close: () => server.close().closeAllConnections() };
}

/** Answers every question for an IPv4 address with 127.0.0.1, and any other with no record. */
export async function startNameServer(): Promise<{ close(): void }> {
  const socket = createSocket("udp4", (query, { port, address }) => {
    const questionEnd = query.indexOf(0, 12) + 5;
    const asksForIpv4 = query.readUInt16BE(questionEnd - 4) === 1;
    const header = Buffer.from(`81800001000${Number(asksForIpv4)}00000000`, "hex");
    const record = Buffer.from(asksForIpv4 ? "c00c000100010000003c00047f000001" : "", "hex");
    const parts = [query.subarray(0, 2), header, query.subarray(12, questionEnd), record];
    socket.send(Buffer.concat(parts), port, address);
  });
  await once(socket.bind(53, NAME_SERVER), "listening");
  return socket;
}
