import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MAGIC_COOKIE } from "../src/contract.ts";
import { createLogger } from "../src/index.ts";
import { describeRequest, withRequestFields } from "../src/log/request.ts";
import { logSettings } from "../src/log/settings.ts";
import { start } from "./process.ts";

const lines = vi.hoisted(() => []);
vi.mock("../src/write-line.ts", () => ({ STDERR: 2, writeLine: (_, line) => lines.push(line) }));

beforeEach(() => {
  lines.length = 0;
  vi.stubEnv("TF_LOG_PROVIDER", "trace");
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  { TF_LOG: "", TF_LOG_PROVIDER: "", shown: [] },
  { TF_LOG: "WARN", TF_LOG_PROVIDER: "", shown: ["warn", "error"] },
  { TF_LOG: "trace", TF_LOG_PROVIDER: "error", shown: ["error"] },
  { TF_LOG: "trace", TF_LOG_PROVIDER: "off", shown: [] },
  { TF_LOG: "JSON", TF_LOG_PROVIDER: "", shown: ["trace", "debug", "info", "warn", "error"] },
])("TF_LOG=$TF_LOG TF_LOG_PROVIDER=$TF_LOG_PROVIDER shows $shown", ({ shown, ...env }) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const log = createLogger();
  const levels = ["trace", "debug", "info", "warn", "error"];
  for (const level of levels) log[level]("text");
  expect(lines.map((line) => JSON.parse(line)["@level"])).toEqual(shown);
  expect(levels.filter(log.enabled)).toEqual(shown);
});

test("TF_LOG_PROVIDER_<NAME> overrides the others, in a logger made before serving too", () => {
  vi.stubEnv("TF_LOG_PROVIDER_MY_CLOUD", "warn");
  const log = createLogger();
  expect(log.enabled("info")).toBe(true);
  logSettings.name = "my-cloud";
  expect([log.enabled("info"), log.enabled("warn")]).toEqual([false, true]);
  logSettings.name = undefined;
});

test.each([
  { rpc: "ReadDataSource", request: { typeName: "a" }, field: "tf_data_source_type" },
  { rpc: "MoveResourceState", request: { targetTypeName: "a" }, field: "tf_resource_type" },
  { rpc: "InvokeAction", request: { actionType: "a" }, field: "tf_action_type" },
  { rpc: "CallFunction", request: { name: "a" }, field: "tf_function_name" },
])("each $rpc has an id of its own, and $field", async ({ rpc, request, field }) => {
  for (const _ of [1, 2]) {
    withRequestFields(() => {
      describeRequest(rpc, request);
      setImmediate(() => createLogger().info("later"));
    });
  }
  await new Promise(setImmediate);
  const [first, second] = lines.map((line) => JSON.parse(line));
  expect(first).toMatchObject({ tf_rpc: rpc, [field]: "a" });
  expect(first.tf_req_id).not.toBe(second.tf_req_id);
});

test("a line has the CLI's keys, which no field can replace, and any value", () => {
  const cycle = {};
  cycle.self = cycle;
  createLogger({ a: 1, b: 1 })
    .with({ b: 2 })
    .info("two\nlines", { "@level": "x", big: 2n ** 70n, error: new Error("no"), cycle });
  expect(JSON.parse(lines[0])).toEqual({
    "@level": "info",
    "@message": "two\nlines",
    "@timestamp": expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z$/),
    a: 1,
    b: 2,
    big: "1180591620717411303424",
    error: "Error: no",
    cycle: "(cannot be written as JSON)",
  });
});

test.each([
  { name: "message", message: `start${"\u0000€".repeat(100_000)}`, fields: { id: 1 } },
  { name: "field", message: "start", fields: { id: 1, body: { text: "x".repeat(200_000) } } },
  { name: "key", message: "start", fields: { id: 1, ["k".repeat(100_000)]: 1 } },
])("a huge $name is cut to fit the CLI's line", ({ message, fields }) => {
  createLogger().info(message, fields);
  expect(Buffer.byteLength(lines[0])).toBeLessThan(64 * 1024);
  expect(JSON.parse(lines[0])).toMatchObject({
    "@message": expect.stringMatching(/^start/),
    id: 1,
  });
});

test("a second copy of guardStdout leaves the first one's work alone", async () => {
  const module = new URL("../src/stdout.ts", import.meta.url);
  const script = `
    (await import("${module}?first")).guardStdout();
    const { log } = console;
    (await import("${module}?second")).guardStdout();
    console.log("unchanged:", log === console.log);`;
  const { output, exitCode } = start(
    { executable: process.execPath, args: ["--input-type=module", "--eval", script] },
    { TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE },
  );
  await exitCode;
  expect(output.stdout).toBe("");
  expect(JSON.parse(output.stderr)["@message"]).toBe("unchanged: true");
});
