import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type Json, waitFor } from "@planwright/provider";
import type { RestClient } from "@planwright/rest";

export const run = promisify(execFile);

type Config = Readonly<Record<string, Json>>;

/** One resource's way through the six steps. The server is asked directly, so nothing here depends on the provider. */
export interface Case {
  readonly config: Config;
  /** The object's path, with attributes of the state in braces. */
  readonly path: string;
  /** Where to read it, if that differs. */
  readonly readPath?: string;
  /** One attribute's new value, and the member of the object that then shows `expected`. Both default to the attribute's. */
  readonly update: readonly [attribute: string, value: Json, member?: string, expected?: Json];
  /** A request that changes that member behind the provider's back. */
  readonly drift: readonly [method: string, body: Json];
  /** An optional attribute, what the server shows without it, and the member that shows it. Some resources have none. */
  readonly remove?: readonly [attribute: string, expected: Json, member?: string];
  /** By default, the placeholders of `path`. */
  readonly importId?: string;
}

export interface Running {
  readonly endpoint: string;
  readonly document: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly stop: () => Promise<void>;
}

export interface Fixtures {
  /** Makes an object that the cases need, and returns it. */
  readonly make: (method: string, path: string, body: Json) => Promise<Record<string, string>>;
  /** Different on every call, and fit for any name. */
  readonly tag: string;
  /** A loopback URL for webhooks. */
  readonly sink: string;
}

export interface Server {
  readonly name: string;
  readonly title: string;
  /** Starts on loopback, with its data in `directory`, and with update checks and telemetry off. */
  start(directory: string, port: number): Promise<Running>;
  cases(fixtures: Fixtures): Promise<Record<string, Case>>;
  /** A line of src/overrides.ts for each resource that learning does not get through. */
  readonly overrides: readonly string[];
}

export interface Target extends Running {
  readonly client: RestClient;
}

/** The directory in which a server is installed. `install` fills it the first time. */
export async function installed(
  name: string,
  install: (directory: string) => Promise<unknown>,
): Promise<string> {
  const home =
    process.env.PLANWRIGHT_SERVERS ??
    fileURLToPath(new URL("../../../../.tools/servers", import.meta.url));
  const directory = join(home, name);
  if (!existsSync(join(directory, "bin", name))) {
    console.error(`Installing ${name} in ${directory}`);
    await install(directory);
  }
  return directory;
}

export function fromPyPi(name: string, version: string): Promise<string> {
  return installed(name, async (directory) => {
    await run("python3", ["-m", "venv", directory]);
    await run(join(directory, "bin/pip"), ["install", "--quiet", `${name}==${version}`]);
  });
}

/** Starts a program, waits until `health` answers, and returns a function that stops it. */
export async function launch(
  [executable = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
  health: string,
): Promise<() => Promise<void>> {
  const child = spawn(executable, args, { env: { ...process.env, ...env }, stdio: "ignore" });
  const closed = once(child, "close");
  const stop = async (): Promise<void> => {
    child.kill();
    await closed;
  };
  const poll = async (): Promise<boolean> => {
    if (child.exitCode !== null) throw new Error(`${executable} exited with ${child.exitCode}.`);
    return fetch(health).then(
      ({ ok }) => ok,
      () => false,
    );
  };
  await waitFor(poll, {
    signal: AbortSignal.timeout(600_000),
    until: Boolean,
    maxDelay: "1s",
  }).catch(async (error) => {
    await stop();
    throw error;
  });
  return stop;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
