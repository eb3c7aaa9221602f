// Drives the fixture provider by hand, for what `launchPlugin` would never do.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:http2";
import { createRequire } from "node:module";
import { connect as connectPlain } from "node:net";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { connect as connectTls } from "node:tls";
import { onTestFinished } from "vitest";
import { MAGIC_COOKIE } from "../src/contract.ts";
import { fixture, scratch } from "./support.ts";

/** Builds the fixture with the Bun that the CLI package installs. */
export function bun(...args) {
  const os = process.platform === "win32" ? "windows" : process.platform;
  const arch = process.arch === "arm64" ? "aarch64" : process.arch;
  const require = createRequire(new URL("../../cli/package.json", import.meta.url));
  const root = dirname(require.resolve(`@oven/bun-${os}-${arch}/package.json`));
  execFileSync(join(root, "bin", "bun"), ["build", fixture("provider.ts"), ...args], {
    stdio: "pipe",
  });
}

/** A file in which the fixture notes what happens to it. */
export function eventLog() {
  const path = join(scratch(), "events");
  const read = () => (existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : []);
  return { env: { EVENTS: path }, read };
}

export function start({ executable, args = [] }, env = {}) {
  const directory = scratch();
  const child = spawn(executable, args, {
    env: { ...process.env, TMPDIR: directory, TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const handshake = once(createInterface(child.stdout), "line").then(([line]) => {
    const [, , , path, , certificate] = line.split("|");
    return { line, path, certificate };
  });
  const exitCode = once(child, "close").then(([code]) => code);
  return { child, directory, output, handshake, exitCode };
}

export function frame(message, length = message.length) {
  const prefix = Buffer.alloc(5);
  prefix.writeUInt32BE(length, 1);
  return Buffer.concat([prefix, message]);
}

/** One call on its own connection. The status is undefined if there was no answer. */
export async function rawCall({ path, tls, rpc, body = frame(Buffer.alloc(0)), headers }) {
  const createConnection = () =>
    tls
      ? connectTls({ path, servername: "localhost", ALPNProtocols: ["h2"], ...tls })
      : connectPlain({ path });
  const session = connect("http://localhost", { createConnection }).on("error", () => {});
  const stream = session.request({
    ":method": "POST",
    ":path": rpc ?? "/tfplugin6.Provider/GetProviderSchema",
    "content-type": "application/grpc",
    ...headers,
  });
  const received = {};
  const chunks = [];
  const note = (more) => Object.assign(received, more);
  stream.on("response", note).on("trailers", note).on("error", note);
  stream.on("data", (chunk) => chunks.push(chunk)).end(body);
  await new Promise((resolve) => stream.on("close", resolve));
  session.destroy();
  return {
    status: received["grpc-status"],
    text: decodeURIComponent(received["grpc-message"] ?? ""),
    message: Buffer.concat(chunks).subarray(5),
  };
}
