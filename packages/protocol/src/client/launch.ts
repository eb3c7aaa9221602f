import { ConnectError, createClient, type Transport } from "@connectrpc/connect";
import { createIdentity } from "../certificate.ts";
import { MAGIC_COOKIE } from "../contract.ts";
import { messageOf } from "../errors.ts";
import { GRPCController, GRPCStdio, StdioData_Channel } from "../gen/plugin_pb.ts";
import type { ProviderClient } from "./calls.ts";
import { type Child, describeExit, type PluginExit, startChild } from "./child.ts";
import { type Connection, createConnection } from "./connection.ts";
import { parseHandshake } from "./handshake.ts";
import {
  collectOutput,
  type Output,
  type PluginLogEntry,
  readLines,
  splitLines,
} from "./output.ts";
import { createProviderClient } from "./provider-client.ts";

/** Which provider `launchPlugin` starts, and how. */
export interface LaunchPluginOptions {
  readonly executable: string;
  readonly args?: readonly string[] | undefined;
  /** Added to this process's environment. `undefined` removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  readonly cwd?: string | undefined;
  /** Milliseconds to wait for the handshake and the connection. The default is 60,000. */
  readonly startTimeout?: number | undefined;
  /** Ends a provider that is still starting. It has no effect on one that has started. */
  readonly signal?: AbortSignal | undefined;
  /** Receives each line that the provider logs or prints, at any level. */
  readonly onLog?: ((entry: PluginLogEntry) => void) | undefined;
}

/** A running provider. It ends with this process at the latest. */
export interface LaunchedPlugin {
  /** Protocol 6, whichever version the provider speaks. */
  readonly service: ProviderClient;
  readonly protocolVersion: 5 | 6;
  readonly pid: number;
  /** Never rejects. */
  readonly exited: Promise<PluginExit>;
  /** The latest warnings, errors and plain output. Verbose logs, which may hold secrets, are left out. */
  lastOutput(): string;
  /** Asks the provider to exit, and kills it after a second. Safe to call again. */
  close(): Promise<void>;
}

/** Short enough to finish inside a plugin's own time to shut down. */
const GRACE_MS = 1000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Starts a provider executable of protocol 5 or 6 and connects to it, as a CLI does. */
export async function launchPlugin(options: LaunchPluginOptions): Promise<LaunchedPlugin> {
  const { executable, args = [], cwd, startTimeout = 60_000 } = options;
  const identity = createIdentity();
  const env = {
    PLUGIN_MIN_PORT: "10000",
    PLUGIN_MAX_PORT: "25000",
    ...process.env,
    ...options.env,
    TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE,
    PLUGIN_PROTOCOL_VERSIONS: "6,5",
    PLUGIN_CLIENT_CERT: identity.cert,
    PLUGIN_MULTIPLEX_GRPC: undefined,
  };
  const child = await startChild({ executable, args, env, cwd });
  const output = collectOutput(options.onLog);
  const failure = (what: string, cause: unknown) => {
    const last = output.last();
    const suffix = last && `\n\nIts last output:\n${last}`;
    return new Error(`The provider ${executable} ${what}${suffix}`, { cause });
  };

  if (options.signal?.aborted) child.kill();
  options.signal?.addEventListener("abort", child.kill);

  let connection: Connection | undefined;
  void child.exited.then(() => connection?.close());
  const start = async () => {
    const handshake = parseHandshake(await firstLine(child, output));
    if ("path" in handshake.endpoint) child.ownsSocket(handshake.endpoint.path);
    connection = createConnection(handshake, identity);
    await connection.open().catch((error) => {
      throw new Error(`could not be reached after its handshake: ${messageOf(error)}.`);
    });
    return { protocolVersion: handshake.protocolVersion, transport: connection.transport };
  };
  const { protocolVersion, transport } = await within(startTimeout, start())
    .finally(() => options.signal?.removeEventListener("abort", child.kill))
    .then((started) => {
      if (started) return started;
      throw new Error(`did not start within ${startTimeout} ms.`);
    })
    .catch(async (error) => {
      child.kill();
      await child.exited;
      throw failure(messageOf(error), error);
    });
  void drainStdio(transport, output);

  let closing: Promise<void> | undefined;
  const service = createProviderClient(transport, protocolVersion, async (error, rpc, signal) => {
    const answered = error instanceof ConnectError && error.metadata.has("grpc-status");
    if (answered || signal?.aborted) return error;
    if (closing)
      return new Error(`The provider ${executable} was closed before it answered ${rpc}.`);
    // A broken connection is noticed before the death that caused it.
    const exit = await within(GRACE_MS, child.exited);
    return exit ? failure(`${describeExit(exit)} before it answered ${rpc}.`, error) : error;
  });
  return {
    service,
    protocolVersion,
    pid: child.pid,
    exited: child.exited,
    lastOutput: output.last,
    close: () => (closing ??= shutDown(child, transport)),
  };
}

function firstLine(child: Child, output: Output): Promise<string> {
  readLines(child.stderr, output.add);
  return new Promise((resolve, reject) => {
    let seen = false;
    readLines(child.stdout, (line) => {
      if (seen) output.add(line);
      else resolve(line);
      seen = true;
    });
    void child.exited.then((exit) =>
      reject(new Error(`${describeExit(exit)} before its handshake.`)),
    );
  });
}

/** A Go plugin diverts its stdout and stderr to this stream, and blocks if nobody reads it. */
async function drainStdio(transport: Transport, output: Output): Promise<void> {
  const stdout = splitLines(output.add);
  const stderr = splitLines(output.add);
  try {
    for await (const { channel, data } of createClient(GRPCStdio, transport).streamStdio({})) {
      (channel === StdioData_Channel.STDOUT ? stdout : stderr).write(data);
    }
  } catch {
    // The stream is optional, and breaks off when the plugin exits.
  }
  stdout.flush();
  stderr.flush();
}

async function shutDown(child: Child, transport: Transport): Promise<void> {
  // Go plugins drop the connection instead of answering.
  createClient(GRPCController, transport)
    .shutdown({})
    .catch(() => {});
  if (!(await within(GRACE_MS, child.exited))) child.kill();
  await child.exited;
}

/** The promise's value, or `undefined` once the time is up. */
function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.min(milliseconds, MAX_TIMER_MS), undefined);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
