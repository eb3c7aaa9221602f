import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import { connect, createServer as createNetServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchPlugin } from "@planwright/protocol/client";
import { createWorkspace } from "@planwright/testing";
import { decodeMsgpack, encodeMsgpack } from "@planwright/types";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { mustRun } from "../../../scripts/test/exec.ts";
import { LINUX } from "../src/commands/release/glibc.ts";
import { hostTarget } from "../src/toolchain/targets.ts";
import { planwright } from "./support.ts";

const home = realpathSync(mkdtempSync(join(tmpdir(), "pw-runtime-")));
const entry = join(import.meta.dirname, "fixtures/network/main.ts");
const [certificates, unpacked] = ["certificates", "with space"].map((name) => join(home, name));
const certificate = join(certificates, "any name.crt");
const launcher = join(unpacked, "terraform-provider-acme_v1.2.3");
const withoutGlibc = `${launcher}_alpine`;

const tunnels = new Set();
const server = createServer((request, response) => {
  const answer = () => response.end(tunnels.has(request.socket.remotePort) ? "proxied" : "direct");
  setTimeout(answer, Number(request.url.slice(1)));
});
const proxy = createProxy().on("connect", (_request, client) => {
  const upstream = connect(server.address().port, "127.0.0.1", () => {
    tunnels.add(upstream.localPort);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    upstream.pipe(client).pipe(upstream);
  });
  for (const socket of [client, upstream]) socket.on("error", () => {});
});
// 0.0.0.0 reaches this machine, but does not count as a loopback address.
const url = (host = "0.0.0.0") => `https://${host}:${server.address().port}/`;
const proxyAddress = () => `127.0.0.1:${proxy.address().port}`;

beforeAll(async () => {
  mkdirSync(certificates);
  const key = join(home, "key.pem");
  await mustRun([
    ...["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"],
    ...["-addext", "subjectAltName=DNS:localhost,IP:0.0.0.0", "-keyout", key, "-out", certificate],
  ]);
  server.setSecureContext({ key: readFileSync(key), cert: readFileSync(certificate) });
  for (const each of [server, proxy]) await once(each.listen(0, "127.0.0.1"), "listening");

  const manifest = { version: "1.2.3", planwright: { name: "acme", entry, aot: false } };
  writeFileSync(join(home, "package.json"), JSON.stringify(manifest));
  const released = await planwright(home, ["release", "--target=host", "--no-sign", "--out=."]);
  expect(released).toEqual({ code: 0, output: expect.not.stringContaining("Warning") });
  const zip = join(home, `terraform-provider-acme_1.2.3_${hostTarget()}.zip`);
  await mustRun(["unzip", "-q", zip, "-d", unpacked]);
  const script = readFileSync(launcher, "utf8").replace(LINUX[hostTarget()].loaderPath, "/absent");
  writeFileSync(withoutGlibc, script, { mode: 0o755 });
});

afterAll(() => {
  for (const each of [server, proxy]) each.close();
  rmSync(home, { recursive: true, force: true });
});

const node = { executable: process.execPath, args: ["--conditions=planwright-source", entry] };
const inherited = Object.keys(process.env).filter((name) => /proxy|cert/i.test(name));

async function start(command, env = {}) {
  const clean = Object.fromEntries(inherited.map((name) => [name, undefined]));
  const plugin = await launchPlugin({ ...command, env: { ...clean, ...env } });
  onTestFinished(plugin.close);
  const string = { kind: "string" };
  const ask = async (client, target = url(), via = "") => {
    const words = [client, target, via].map((word) => ({ msgpack: encodeMsgpack(word, string) }));
    const { result, error } = await plugin.service.callFunction({ name: "ask", arguments: words });
    return error?.text ?? decodeMsgpack(result.msgpack, string);
  };
  return { ask, pid: plugin.pid };
}

describe.each([
  ["on Node.js", node],
  ["in a release, through its own loader", { executable: withoutGlibc }],
])("%s", (_, command) => {
  const trusted = { SSL_CERT_FILE: certificate };

  test.each([
    { name: "no setting", env: () => ({}), gives: "DEPTH_ZERO_SELF_SIGNED_CERT" },
    { name: "SSL_CERT_DIR", env: () => ({ SSL_CERT_DIR: certificates }), gives: "direct" },
    {
      name: "SSL_CERT_FILE and a proxy with no scheme",
      env: () => ({ ...trusted, https_proxy: proxyAddress() }),
      gives: "proxied",
      onLoopback: "direct",
    },
    {
      name: "NO_PROXY",
      env: () => ({
        ...trusted,
        HTTPS_PROXY: `http://${proxyAddress()}`,
        NO_PROXY: "a.test,0.0.0.0",
      }),
      gives: "direct",
    },
  ])("with $name, every client gives $gives", async ({ env, gives, onLoopback = gives }) => {
    const { ask } = await start(command, env());
    for (const client of ["https", "fetch", "undici"]) {
      const answers = [client, await ask(client), await ask(client, url("localhost"))];
      expect(answers).toEqual([client, gives, onLoopback]);
    }
  });

  test.each(["socks5", "socks5h"])("no request goes round a %s proxy", async (scheme) => {
    const closing = createNetServer((socket) => socket.resetAndDestroy());
    await once(closing.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void closing.close());
    const env = { ...trusted, https_proxy: `${scheme}://127.0.0.1:${closing.address().port}` };
    const { ask } = await start(command, env);
    for (const client of ["https", "ownAgent"]) {
      expect(await ask(client)).toContain("HTTPS_PROXY names a socks5 proxy");
      expect(await ask(client, url("localhost"))).toBe("direct");
    }
    for (const client of ["fetch", "undici"])
      expect([client, await ask(client)]).not.toEqual([client, "direct"]);
    const exempt = await start(command, { ...env, NO_PROXY: "a.test, 0.0.0.0" });
    expect(await exempt.ask("https")).toBe("direct");
  });

  test("undici's agents are obeyed, and a stack names the author's line", async () => {
    const { ask } = await start(command, trusted);
    for (const client of ["agent", "fetchWithAgent", "globalAgent"])
      expect([client, await ask(client, url(), `http://${proxyAddress()}`)]).toEqual([
        client,
        "proxied",
      ]);
    // This global dispatcher gives up on a silent server at once, unless `fetch` lifts its limit.
    expect(await ask("globalAgent", `${url()}1200`)).toBe("direct");
    expect(await ask("stack")).toMatch(/^Error: here\n.*stackHere .*network\/stack.ts:4\b/);
  });
});

test("from source, the version is dev", async () => {
  expect(await (await start(node)).ask("version")).toBe("dev");
});

test("an executable verifies servers whatever NODE_TLS_REJECT_UNAUTHORIZED says", async () => {
  const { ask } = await start({ executable: launcher }, { NODE_TLS_REJECT_UNAUTHORIZED: "0" });
  for (const client of ["https", "fetch", "undici"])
    expect([client, await ask(client)]).toEqual([client, "DEPTH_ZERO_SELF_SIGNED_CERT"]);
});

test("in an executable, Bun's limit on a silent server is lifted", async () => {
  // This shortens the limit from 300 s. Bun's timer then fires within twelve.
  const env = { SSL_CERT_FILE: certificate, BUN_CONFIG_HTTP_IDLE_TIMEOUT: "1" };
  const { ask } = await start({ executable: join(unpacked, "provider.bin") }, env);
  expect(await ask("fetch", `${url()}12000`)).toBe("direct");
});

test.each([
  { executable: launcher, runs: "provider.bin" },
  { executable: withoutGlibc, runs: "ld-linux" },
])(
  "the launcher becomes $runs, with none of the user's Bun settings",
  async ({ executable, runs }) => {
    const preload = join(home, "preload.js");
    writeFileSync(preload, "process.exit(9)");
    const hostile = {
      BUN_BE_BUN: "1",
      BUN_OPTIONS: `--preload=${preload}`,
      BUN_JSC_nonsense: "a\nb",
    };
    const { ask, pid } = await start({ executable }, { ...hostile, PATH: "", NODE_ENV: "mine" });
    expect(await ask("environment")).toBe("mine 0");
    expect(readlinkSync(`/proc/${pid}/exe`)).toContain(join(unpacked, runs));
    const libc = /\/.*libc\.so\.6/.exec(readFileSync(`/proc/${pid}/maps`, "utf8"))[0];
    expect(libc.startsWith(unpacked)).toBe(executable === withoutGlibc);
  },
);

test.each(["terraform", "tofu"])("%s runs a release through its own loader", async (cli) => {
  const providers = { "example.com/t/acme": withoutGlibc };
  const workspace = await createWorkspace({ cli, providers, env: { SSL_CERT_FILE: certificate } });
  onTestFinished(() => workspace.dispose());
  await workspace.write(`output "it" {
    value = [for client in ["version", "fetch"] : provider::acme::ask(client, "${url("localhost")}", "")]
  }`);
  await workspace.apply();
  expect(await workspace.outputs()).toEqual({ it: ["1.2.3", "direct"] });
});
