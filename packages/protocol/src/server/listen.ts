import { chmodSync, rmSync } from "node:fs";
import type { Server } from "node:net";
import { codeOf, messageOf } from "../errors.ts";

export interface Listener {
  readonly network: "unix" | "tcp";
  readonly address: string;
  /** Removes what listening left on disk. */
  remove(): void;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** The limit on macOS; Linux allows four more. A longer path is cut short without an error. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Listens where the CLI expects: on a Unix socket, or on Windows on a loopback port. */
export function listen(server: Server, env: Environment, platform: string): Promise<Listener> {
  return platform === "win32" ? listenOnPort(server, env) : listenOnSocket(server, env);
}

async function listenOnSocket(server: Server, env: Environment): Promise<Listener> {
  const path = socketPath(env);
  const remove = () => rmSync(path, { force: true });
  try {
    await bind(server, { path });
  } catch (error) {
    throw new Error(
      `cannot listen on ${path} (${codeOf(error) ?? messageOf(error)}). ` +
        "Set PLUGIN_UNIX_SOCKET_DIR to a directory that exists and is writable.",
    );
  }
  const group = env.PLUGIN_UNIX_SOCKET_GROUP;
  try {
    if (group) await changeGroup(path, group);
    chmodSync(path, group ? 0o660 : 0o600);
  } catch (error) {
    remove();
    throw error;
  }
  return { network: "unix", address: path, remove };
}

function socketPath(env: Environment): string {
  const name = `plugin-${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
  const within = (directory: string) =>
    `${directory.startsWith("/") ? "" : `${process.cwd()}/`}${directory.replace(/\/$/, "")}/${name}`;
  // The handshake separates its parts with bars.
  const usable = (path: string) =>
    Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES && !/[|\n]/.test(path);

  const chosen = env.PLUGIN_UNIX_SOCKET_DIR;
  const path = within(chosen || env.TMPDIR || "/tmp");
  if (usable(path)) return path;
  if (!chosen) return within("/tmp");
  throw new Error(
    `${path} cannot be a socket: the path must fit ${MAX_SOCKET_PATH_BYTES} bytes and hold no "|". ` +
      "Set PLUGIN_UNIX_SOCKET_DIR to another directory.",
  );
}

async function changeGroup(path: string, group: string): Promise<void> {
  // Node.js cannot look a group up by name.
  const { execFileSync } = await import("node:child_process");
  try {
    execFileSync("chgrp", ["--", group, path], { stdio: "ignore" });
  } catch {
    throw new Error(
      `cannot give ${path} to the group "${group}". ` +
        "Set PLUGIN_UNIX_SOCKET_GROUP to a group that this user belongs to.",
    );
  }
}

async function listenOnPort(server: Server, env: Environment): Promise<Listener> {
  const first = portFrom(env, "PLUGIN_MIN_PORT") ?? 0;
  const last = portFrom(env, "PLUGIN_MAX_PORT") ?? (first && 65535);
  for (let port = first; port <= last; port++) {
    try {
      await bind(server, { host: "127.0.0.1", port });
    } catch (error) {
      // Windows answers EACCES for the ranges that it reserves.
      if (codeOf(error) === "EADDRINUSE" || codeOf(error) === "EACCES") continue;
      throw error;
    }
    const bound = server.address() as { port: number };
    return { network: "tcp", address: `127.0.0.1:${bound.port}`, remove() {} };
  }
  throw new Error(
    `no port from ${first} to ${last} is free. Widen PLUGIN_MIN_PORT and PLUGIN_MAX_PORT.`,
  );
}

function portFrom(env: Environment, name: string): number | undefined {
  const text = env[name];
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`${name} is "${text}". Set it to a port number, up to 65535.`);
}

function bind(server: Server, address: { path: string } | { host: string; port: number }) {
  return new Promise<void>((resolve, reject) => {
    const settle = (error?: Error) => {
      server.off("error", settle).off("listening", settle);
      if (error) reject(error);
      else resolve();
    };
    server.on("error", settle).on("listening", settle).listen(address);
  });
}
