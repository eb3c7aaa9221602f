import { setMaxListeners } from "node:events";
import { createSecureServer, createServer } from "node:http2";
import { createIdentity } from "../certificate.ts";
import { HTTP2_OPTIONS, startedByCli } from "../contract.ts";
import { messageOf } from "../errors.ts";
import { logSettings } from "../log/settings.ts";
import type { ProviderService } from "../service.ts";
import { guardStdout } from "../stdout.ts";
import { STDERR, STDOUT, writeLine } from "../write-line.ts";
import { createHandler } from "./handler.ts";
import {
  createExit,
  exitOnCrash,
  exitOnSignals,
  exitWhenOrphaned,
  leaveSignalsToCli,
} from "./lifetime.ts";
import { type Listener, listen } from "./listen.ts";

/** What `servePlugin` serves, and how. */
export interface ServePluginOptions {
  /** The calls to answer. One that is left out is reported as unimplemented. */
  readonly service: Partial<ProviderService>;
  /** The provider's name, for messages and for `TF_LOG_PROVIDER_<NAME>`. */
  readonly name: string;
  /**
   * Serves without a CLI as parent and without TLS until Ctrl-C, and prints the
   * `TF_REATTACH_PROVIDERS` value for this source address.
   */
  readonly debug?: { readonly address: string } | undefined;
  /** Runs once before the process exits, for at most 1.5 seconds. */
  readonly onShutdown?: (() => void | Promise<void>) | undefined;
}

const PROTOCOL_VERSION = 6;

/**
 * Turns this process into a provider plugin. Resolves once the CLI can connect, and from then on
 * decides when the process exits.
 */
export async function servePlugin(options: ServePluginOptions): Promise<void> {
  const { service, name, debug, onShutdown } = options;
  const running = new AbortController();
  // Each running call listens.
  setMaxListeners(0, running.signal);
  let listener: Listener | undefined;
  const exit = createExit(async () => {
    listener?.remove();
    running.abort(new Error("The provider is shutting down."));
    await onShutdown?.();
  });
  const fail = (message: string) => {
    writeLine(STDERR, message);
    // A CLI shows its user what it finds in place of the handshake, but not stderr.
    if (startedByCli()) writeLine(STDOUT, message);
    exit(1);
    return new Promise<never>(() => {});
  };

  if (!debug && !startedByCli()) return fail(explanation(name));
  logSettings.name = name;
  let sessions = 0;
  const isConnected = () => sessions > 0;
  if (debug) {
    exitOnSignals(exit);
  } else {
    guardStdout();
    leaveSignalsToCli(exit, isConnected);
  }
  exitOnCrash(exit);
  process.on("exit", () => listener?.remove());

  try {
    if (!debug) requireProtocol(process.env.PLUGIN_PROTOCOL_VERSIONS);
    const { server, certificate } = createHttp2Server(
      debug ? undefined : process.env.PLUGIN_CLIENT_CERT,
    );
    server.on("session", (session) => {
      sessions++;
      session.once("close", () => sessions--);
      session.setLocalWindowSize(HTTP2_OPTIONS.settings.initialWindowSize);
    });
    server.on(
      "request",
      createHandler(service, running.signal, () => debug || exit(0)),
    );
    listener = await listen(server, process.env, process.platform);
    if (debug) {
      writeLine(STDOUT, reattachInstructions(name, debug.address, listener));
      return;
    }
    const { network, address } = listener;
    writeLine(STDOUT, `1|${PROTOCOL_VERSION}|${network}|${address}|grpc|${certificate}`);
    exitWhenOrphaned(exit, isConnected);
  } catch (error) {
    return fail(`The ${name} provider could not start: ${messageOf(error)}`);
  }
}

function requireProtocol(offered: string | undefined): void {
  if (!offered || offered.split(",").map(Number).includes(PROTOCOL_VERSION)) return;
  throw new Error(
    `it speaks plugin protocol ${PROTOCOL_VERSION}, and this CLI only ${offered}. ` +
      "Use Terraform 1.0 or later, or OpenTofu.",
  );
}

function createHttp2Server(clientCertificate: string | undefined) {
  if (!clientCertificate) return { server: createServer(HTTP2_OPTIONS), certificate: "" };
  const { cert, key, base64 } = createIdentity();
  const server = createSecureServer({
    ...HTTP2_OPTIONS,
    cert,
    key,
    ca: clientCertificate,
    requestCert: true,
    rejectUnauthorized: true,
    minVersion: "TLSv1.2",
  });
  return { server, certificate: base64.replace(/=+$/, "") };
}

function explanation(name: string): string {
  return (
    `This is the ${name} provider, a plugin for Terraform and OpenTofu. It is not run by hand.\n` +
    "Name it under required_providers in a configuration, and the CLI will start it."
  );
}

function reattachInstructions(name: string, source: string, listener: Listener): string {
  // The CLIs complete a short address themselves, each with its own registry.
  const value = JSON.stringify({
    [source]: {
      Protocol: "grpc",
      ProtocolVersion: PROTOCOL_VERSION,
      Pid: process.pid,
      Test: true,
      Addr: { Network: listener.network, String: listener.address },
    },
  });
  const assignment =
    process.platform === "win32"
      ? `$env:TF_REATTACH_PROVIDERS='${value.replaceAll("'", "''")}'`
      : `export TF_REATTACH_PROVIDERS='${value.replaceAll("'", "'\\''")}'`;
  return (
    `The ${name} provider is waiting. Run this in the shell where you use terraform or tofu:\n\n` +
    `  ${assignment}\n\nCtrl-C stops it.`
  );
}
