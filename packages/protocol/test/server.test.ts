import { execFile } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { certificatePem, createIdentity } from "../src/certificate.ts";
import { isUnimplemented } from "../src/client/index.ts";
import { MAX_MESSAGE_BYTES } from "../src/contract.ts";
import { decodeSchemaResponse } from "../src/index.ts";
import { bun, eventLog, frame, rawCall, start } from "./process.ts";
import { eventually, isRunning, launch, scratch } from "./support.ts";

const ADDRESS = "example.com/test/echo";
const built = mkdtempSync(join(tmpdir(), "protocol-built-"));
const executableFor = (runtime) => join(built, runtime, "terraform-provider-echo");

beforeAll(() => {
  bun("--compile", "--bytecode", "--format=esm", "--minify", "--outfile", executableFor("Bun"));
  const bundle = join(built, "Node.js", "provider.mjs");
  bun("--target=node", "--outfile", bundle);
  const script = `#!/bin/sh\nexec "${process.execPath}" "${bundle}"\n`;
  writeFileSync(executableFor("Node.js"), script, { mode: 0o755 });
});
afterAll(() => rmSync(built, { recursive: true }));

function workspace(cli, overrides, env) {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "main.tf"),
    `terraform {
       required_providers { echo = { source = "${ADDRESS}" } }
     }
     resource "echo_text" "greeting" { text = "hello" }`,
  );
  const config = join(cwd, "cli.tfrc");
  writeFileSync(config, `provider_installation {\n dev_overrides { ${overrides} }\n}`);
  return (...args) =>
    promisify(execFile)(cli, [...args, "-no-color"], {
      cwd,
      env: { ...process.env, TF_CLI_CONFIG_FILE: config, ...env },
    });
}

describe.each(["Node.js", "Bun"])("on %s", (runtime) => {
  const provider = { executable: executableFor(runtime) };

  describe.each(["terraform", "tofu"])("under %s", (cli) => {
    test("applies despite stray output, logs, and then plans nothing in plaintext", async () => {
      const sockets = scratch();
      const overrides = `"${ADDRESS}" = "${join(built, runtime)}"`;
      const env = { NOISY: "1", TF_LOG_PROVIDER: "info", PLUGIN_UNIX_SOCKET_DIR: sockets };
      const run = workspace(cli, overrides, env);
      const { stdout, stderr } = await run("apply", "-auto-approve");
      expect(stdout).toContain("Apply complete! Resources: 1 added");
      expect(stdout).toContain("Warning: Only an echo");
      const applying = /\[WARN\] .*applying: .*/.exec(stderr)[0];
      for (const field of [
        "typeName=echo_text",
        "tf_rpc=ApplyResourceChange",
        "tf_resource_type=echo_text",
      ])
        expect(applying).toContain(field);
      expect(applying).toMatch(/tf_req_id=[\da-f-]{36}/);
      for (const text of ["stray log", "stray info", "stray write"]) {
        expect(stderr).toMatch(new RegExp(`\\[INFO\\] .*${text}`));
      }
      expect(readdirSync(sockets)).toEqual([]);

      Object.assign(env, { TF_DISABLE_PLUGIN_TLS: "1", ENCODED: "1" });
      expect((await run("plan", "-detailed-exitcode")).stdout).toContain("No changes.");
    });

    test("serves one run after another in debug mode, until Ctrl-C", async () => {
      const debugged = start(provider, { DEBUG_ADDRESS: ADDRESS, TF_PLUGIN_MAGIC_COOKIE: "" });
      const [, value] = await eventually(() => {
        expect(debugged.output.stdout).toContain("Ctrl-C");
        return /TF_REATTACH_PROVIDERS='(.*)'/.exec(debugged.output.stdout);
      });
      const run = workspace(cli, "", { TF_REATTACH_PROVIDERS: value });
      expect((await run("apply", "-auto-approve")).stdout).toContain("1 added");
      expect((await run("plan", "-detailed-exitcode")).stdout).toContain("No changes.");
      debugged.child.kill("SIGINT");
      expect(await debugged.exitCode).toBe(0);
      expect(readdirSync(debugged.directory)).toEqual([]);
    });
  });

  test("started by hand, it explains itself and exits 1", async () => {
    const { output, exitCode } = start(provider, { TF_PLUGIN_MAGIC_COOKIE: "", NOISY: "1" });
    expect(await exitCode).toBe(1);
    expect(output.stderr).toContain("This is the echo provider, a plugin for Terraform");
    expect(output.stdout).toContain("stray log");
  });

  test.each([
    { env: { PLUGIN_PROTOCOL_VERSIONS: "4,5" }, says: "Use Terraform 1.0 or later" },
    { env: { PLUGIN_UNIX_SOCKET_DIR: join(built, "none") }, says: "directory that exists" },
  ])("tells the CLI why it cannot start: $says", async ({ env, says }) => {
    const { handshake, exitCode } = start(provider, env);
    expect((await handshake).line).toContain(says);
    expect(await exitCode).toBe(1);
  });

  test("accepts only the CLI's certificate, even if the system trusts another", async () => {
    const [own, other] = [createIdentity(), createIdentity()];
    const roots = join(scratch(), "roots.pem");
    writeFileSync(roots, other.cert);
    const { handshake } = start(provider, {
      PLUGIN_CLIENT_CERT: own.cert,
      NODE_EXTRA_CA_CERTS: roots,
      SSL_CERT_FILE: roots,
    });
    const { path, certificate } = await handshake;
    for (const maxVersion of ["TLSv1.2", "TLSv1.3"]) {
      const statusFor = async ({ cert, key }) => {
        const tls = { ca: certificatePem(certificate), cert, key, maxVersion };
        return (await rawCall({ path, tls })).status;
      };
      expect(await statusFor({})).toBeUndefined();
      expect(await statusFor(other)).toBeUndefined();
      expect(await statusFor(own)).toBe("0");
    }
    expect((await rawCall({ path })).status).toBeUndefined();
  });

  test("refuses bad calls, and goes on serving", async () => {
    const { path } = await start(provider, { ENCODED: "1" }).handshake;
    const empty = Buffer.alloc(0);
    const answer = async (call) => {
      const { status, text } = await rawCall({ path, ...call });
      return `${status} ${text}`;
    };
    const oversize = frame(empty, MAX_MESSAGE_BYTES + 1);
    expect(await answer({ body: oversize })).toMatch(/^8 .*268435457.*268435456/);
    expect(await answer({ body: oversize, rpc: "/tfplugin6.Provider/ListResource" })).toMatch(/^8/);
    expect(await answer({ body: frame(empty, 3) })).toMatch(/^(3|12) .*(incomplete|missing)/);
    expect(await answer({ body: frame(Buffer.of(10, 9)) })).toMatch(/^13 parse binary/);
    expect(await answer({ body: Buffer.alloc(10) })).toMatch(/^12 .*extra input/);
    expect(await answer({ body: frame(Buffer.alloc(200_000), 200_001) })).toMatch(/incomplete/);
    const groups = Buffer.alloc(5000, (15 << 3) | 3);
    expect(await answer({ body: frame(groups) })).toMatch(/^13 .*recursion depth/);
    expect(await answer({ rpc: "/plugin.GRPCStdio/StreamStdio" })).toMatch(/^12 /);

    const direct = await rawCall({ path });
    expect(Object.keys(decodeSchemaResponse(direct.message).resourceSchemas)).toEqual([
      "echo_text",
    ]);

    expect(await rawCall({ path, headers: { "grpc-timeout": "1H" } })).toEqual(direct);
    const health = await rawCall({ path, rpc: "/grpc.health.v1.Health/Check" });
    expect([...health.message]).toEqual([8, 1]);
  });

  test("carries large values, streams and errors", async () => {
    const { service, protocolVersion } = await launch(provider);
    expect(protocolVersion).toBe(6);
    const msgpack = Buffer.alloc(20_000_000, "0123456789abc");
    const { result } = await service.callFunction({ name: "echo", arguments: [{ msgpack }] });
    expect(msgpack.equals(result.msgpack)).toBe(true);

    const names = [];
    for await (const event of service.listResource({ limit: 3n })) names.push(event.displayName);
    expect(names).toEqual(["item 0", "item 1", "item 2"]);
    const chunks = (async function* () {
      for (const text of ["a", "b"]) yield { bytes: Buffer.from(text) };
    })();
    expect((await service.writeStateBytes(chunks)).diagnostics[0].summary).toBe("ab");

    await expect(service.callFunction({ name: "throw" })).rejects.toThrow("purpose: 100% ünïcode");
    await expect(service.callFunction({ name: "oversize" })).rejects.toThrow("268435456");
    expect(await service.getStates({}).catch(isUnimplemented)).toBe(true);
  });

  test("passes on cancellation, ignores Ctrl-C, and cleans up at Shutdown", async () => {
    const events = eventLog();
    const TMPDIR = scratch();
    const plugin = await launch({ ...provider, env: { ...events.env, TMPDIR } });
    const cancel = new AbortController();
    const call = plugin.service.callFunction({ name: "wait" }, { signal: cancel.signal });
    await eventually(() => expect(events.read()).toEqual(["waiting"]));
    cancel.abort();
    await expect(call).rejects.toThrow("canceled");
    await eventually(() => expect(events.read()).toEqual(["waiting", "aborted"]));

    process.kill(plugin.pid, "SIGINT");
    for await (const _ of plugin.service.listResource({ limit: 2n ** 60n })) break;
    await eventually(() => expect(events.read()).toContain("list closed"));

    const [socket] = readdirSync(TMPDIR);
    expect(statSync(join(TMPDIR, socket)).mode & 0o777).toBe(0o600);
    await plugin.close();
    expect(await plugin.exited).toEqual({ code: 0, signal: null });
    expect(events.read().at(-1)).toBe("shutdown");
  });

  test("leaves signals to a connected CLI, and aborts running calls at Shutdown", async () => {
    const events = eventLog();
    const plugin = await launch({ ...provider, env: events.env });
    plugin.service.callFunction({ name: "wait" }).catch(() => {});
    await eventually(() => expect(events.read()).toEqual(["waiting"]));
    for (const signal of ["SIGTERM", "SIGHUP"]) process.kill(plugin.pid, signal);
    await plugin.service.stopProvider({});
    expect(events.read()).toEqual(["waiting"]);
    await plugin.close();
    expect((await plugin.exited).code).toBe(0);
    expect(events.read()).toEqual(["waiting", "aborted", "shutdown"]);
  });

  test("SIGTERM ends it while no CLI is connected", async () => {
    const { child, handshake, exitCode, directory } = start(provider);
    await handshake;
    child.kill("SIGTERM");
    expect(await exitCode).toBe(143);
    expect(readdirSync(directory)).toEqual([]);
  });

  test("a crash is reported as a panic, after clean-up", async () => {
    const events = eventLog();
    const { service } = await launch({ ...provider, env: events.env });
    await expect(service.callFunction({ name: "crash" })).rejects.toThrow(/code 2.*panic: /s);
    expect(events.read()).toEqual(["shutdown"]);
  });

  test("a clean-up that hangs does not keep the process or its socket", async () => {
    const { handshake, exitCode, directory } = start(provider, { STUCK_SHUTDOWN: "1" });
    const { path } = await handshake;
    expect((await rawCall({ path, rpc: "/plugin.GRPCController/Shutdown" })).status).toBe("0");
    expect(await exitCode).toBe(0);
    expect(readdirSync(directory)).toEqual([]);
  });

  test.each([
    { when: "its parent is killed", orphan: (parent) => parent.kill("SIGKILL") },
    { when: "only a wrapper script is left", orphan: (parent) => parent.stdout.destroy() },
  ])("leaves no process or socket when $when", async ({ orphan }) => {
    const events = eventLog();
    const args = ["-c", '"$0" & echo $! >&2; wait', provider.executable];
    const { child, handshake, output, directory } = start({ executable: "sh", args }, events.env);
    await handshake;
    const pid = Number.parseInt(output.stderr, 10);
    expect(isRunning(pid)).toBe(true);
    orphan(child);
    await eventually(() => expect(isRunning(pid)).toBe(false));
    expect(readdirSync(directory)).toEqual([]);
    expect(events.read()).toEqual(["shutdown"]);
  });

  test("finds room for its socket when the temporary directory's path is too long", async () => {
    const TMPDIR = join(scratch(), "long".repeat(30));
    mkdirSync(TMPDIR);
    const { service } = await launch({ ...provider, env: { TMPDIR } });
    expect((await service.getProviderSchema({})).resourceSchemas).toHaveProperty("echo_text");
  });
});

test("a provider's bundle holds neither protocol 5 nor the client", async () => {
  const bundle = readFileSync(join(built, "Node.js", "provider.mjs"), "utf8");
  expect(bundle).toContain("file_tfplugin6");
  expect(bundle).not.toMatch(/tfplugin5|createGrpcTransport/);
});
