import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRouterTransport } from "@connectrpc/connect";
import { describe, expect, onTestFinished, test } from "vitest";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { createIdentity } from "../src/certificate.ts";
import { parseHandshake } from "../src/client/handshake.ts";
import { isUnimplemented, launchPlugin } from "../src/client/index.ts";
import { collectOutput } from "../src/client/output.ts";
import { createProviderClient } from "../src/client/provider-client.ts";
import { Provider as Provider5 } from "../src/gen/tfplugin5_pb.ts";
import { eventually, fixture, isRunning, launch, onNode, scratch } from "./support.ts";

const json = (value) => ({ json: Buffer.from(JSON.stringify(value)) });
const launchGo = async (version, options = {}) =>
  launch({ executable: await pinnedTool(`terraform-provider-random@${version}`), ...options });
const shell = (script, options = {}) =>
  launchPlugin({ executable: "/bin/sh", args: ["-c", script], ...options });

describe.each(["2.3.0", "3.9.0"])("hashicorp/random %s", (version) => {
  test("answers the renamed calls as protocol 6, and leaves nothing behind", async () => {
    const directory = scratch();
    const logs = [];
    const plugin = await launchGo(version, {
      env: { TMPDIR: directory },
      onLog: (entry) => logs.push(entry),
    });
    const { service } = plugin;
    expect(plugin.protocolVersion).toBe(5);

    const schema = await service.getProviderSchema({});
    expect(schema.$typeName).toBe("tfplugin6.GetProviderSchema.Response");
    expect(schema.resourceSchemas.random_id.block.attributes).toContainEqual(
      expect.objectContaining({
        $typeName: "tfplugin6.Schema.Attribute",
        name: "byte_length",
        required: true,
      }),
    );

    const validated = await service.validateProviderConfig({
      config: { msgpack: Buffer.of(0x80) },
    });
    expect(validated.diagnostics).toEqual([]);
    expect([...validated.preparedConfig.msgpack]).toEqual([0x80]);
    const configured = await service.configureProvider({ config: validated.preparedConfig });
    expect(configured.diagnostics).toEqual([]);

    const typeName = "random_id";
    const upgraded = await service.upgradeResourceState({
      typeName,
      rawState: json({ id: "AQ", byte_length: 1 }),
    });
    expect(Buffer.from(upgraded.upgradedState.msgpack).toString("latin1")).toContain(
      "\xa2id\xa2AQ",
    );
    const config = upgraded.upgradedState;
    const { diagnostics } = await service.validateResourceConfig({ typeName, config });
    // The state sets `id`, which a configuration may not.
    expect(diagnostics).not.toEqual([]);
    expect(diagnostics[0].$typeName).toBe("tfplugin6.Diagnostic");
    expect((await service.stopProvider({})).Error).toBe("");
    expect(await service.lockState({}).catch(isUnimplemented)).toBe(true);

    await plugin.close();
    expect(await plugin.exited).toEqual({ code: 0, signal: null });
    expect(readdirSync(directory)).toEqual([]);
    expect(logs).toContainEqual(expect.objectContaining({ message: "plugin address" }));
    await expect(service.getProviderSchema({})).rejects.toThrow(
      "was closed before it answered GetProviderSchema",
    );
  });
});

test("protocol 5's attribute fields 10 and 11 keep their meaning", async () => {
  const attribute = { name: "secret", writeOnly: true, deprecationMessage: "Use another." };
  const transport = createRouterTransport((router) =>
    router.rpc(Provider5.method.getSchema, () => ({
      provider: { block: { blockTypes: [{ block: { attributes: [attribute] } }] } },
    })),
  );
  const client = createProviderClient(transport, 5, async (error) => error);
  const { provider } = await client.getProviderSchema({});
  const [converted] = provider.block.blockTypes[0].block.attributes;
  expect(converted).toMatchObject(attribute);
  expect(converted.nestedType).toBeUndefined();
});

test("a Go provider does not outlive a killed parent", async () => {
  const directory = scratch();
  const executable = await pinnedTool("terraform-provider-random@2.3.0");
  const parent = spawn(process.execPath, [fixture("launcher.ts"), executable], {
    env: { ...process.env, TMPDIR: directory },
  });
  onTestFinished(() => void parent.kill("SIGKILL"));
  const pid = Number(String((await once(parent.stdout, "data"))[0]));
  expect(isRunning(pid)).toBe(true);
  parent.kill("SIGKILL");
  await eventually(() => expect([isRunning(pid), readdirSync(directory)]).toEqual([false, []]));
});

test("a provider that dies during a call is reported with its last output", async () => {
  const { service, exited } = await launch(onNode);
  await expect(service.callFunction({ name: "crash" })).rejects.toThrow(
    /exited with code 2 before it answered CallFunction.*panic: Error: crashed on purpose/s,
  );
  expect(await exited).toEqual({ code: 2, signal: null });
  await expect(service.getProviderSchema({})).rejects.toThrow("crashed on purpose");
});

test("a provider that ignores Shutdown is killed", async () => {
  const plugin = await launch(onNode);
  process.kill(plugin.pid, "SIGSTOP");
  await plugin.close();
  expect(await plugin.exited).toEqual({ code: null, signal: "SIGKILL" });
});

describe("a failed start", () => {
  test("names a missing or unusable executable", async () => {
    const executable = join(scratch(), "provider");
    await expect(launchPlugin({ executable })).rejects.toThrow(
      `Cannot start the provider ${executable}: there is no such file`,
    );
    writeFileSync(executable, "");
    await expect(launchPlugin({ executable })).rejects.toThrow("not an executable file");
    await expect(shell("", { cwd: `${executable}s` })).rejects.toThrow("working directory");
  });

  test("kills a provider that hangs", async () => {
    const error = await shell("echo pid $$ >&2; exec sleep 600", { startTimeout: 1000 }).catch(
      (thrown) => thrown,
    );
    expect(error.message).toMatch(/did not start within 1000 ms\.\n\nIts last output:\npid \d+$/);
    expect(isRunning(Number(error.message.split(" ").at(-1)))).toBe(false);
  });

  test.each([
    { script: "printf 'no licence' >&2; exit 3", says: /code 3 before its handshake.*no licence/s },
    { script: "echo hello", says: /printed "hello" in place of the plugin handshake/ },
    { script: "echo '1|4|unix|/x|netrpc'", says: /speaks plugin protocol 4 over netrpc/ },
    { script: "echo '1|5|unix|/x|grpc|'", says: /offered no TLS certificate/ },
  ])("explains: $script", async ({ script, says }) => {
    await expect(shell(script)).rejects.toThrow(says);
  });

  test("reports a socket that is not there", async () => {
    const line = `1|6|unix|${scratch()}/none|grpc|${createIdentity().base64}`;
    await expect(shell(`echo '${line}'; exec sleep 600`)).rejects.toThrow("could not be reached");
  });

  test("reads a loopback port, and no other address", () => {
    const endpoint = (address) => parseHandshake(`1|6|tcp|${address}|grpc|AA`).endpoint;
    expect(endpoint("127.0.0.1:10000")).toEqual({ host: "127.0.0.1", port: 10000 });
    expect(() => endpoint("example.invalid:10000")).toThrow("not on a Unix socket or a port");
  });
});

describe("a provider's output", () => {
  test("is logged at its own level, and verbose lines stay out of errors", () => {
    const entries = [];
    const output = collectOutput((entry) => entries.push(entry));
    output.add('{"@level":"debug","@message":"secret","@timestamp":"x","id":1}');
    output.add("2020/01/02 03:04:05 [WARN] careful");
    output.add("{plain");
    expect(entries).toEqual([
      { level: "debug", message: "secret", fields: { id: 1 } },
      { level: "warn", message: "careful", fields: {} },
      { level: "debug", message: "{plain", fields: {} },
    ]);
    expect(output.last()).toBe("careful\n{plain");
  });

  test("keeps the top of a long crash report", () => {
    const output = collectOutput();
    for (let line = 0; line < 500; line++) output.add(line === 100 ? "panic: cause" : `${line}`);
    expect(output.last()).toContain("99\npanic: cause\n101");
    expect(output.last().split("\n")).toHaveLength(40);
  });
});
