import { fileURLToPath } from "node:url";
import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { executableFor } from "../../cli/test/migration-support.ts";
import { passThrough } from "../src/index.ts";
import { isRunning, journal, mux, wire } from "./support.ts";

const read = { typeName: "acme_old", currentState: wire("name", "a") };
const patiently = { timeout: 60_000 };

async function configure(call, region) {
  const request = { config: wire("region", region) };
  const validated = await call("validateProviderConfig", request);
  return [...validated.diagnostics, ...(await call("configureProvider", request)).diagnostics];
}

test("the child starts on first use, once, and catches up on the provider block", async () => {
  const { call, calls, pids, close } = mux();
  expect(await configure(call, "old-login")).toEqual([]);
  await call("readResource", { ...read, typeName: "acme_new" });
  await call("stopProvider");
  expect(pids()).toEqual([]);

  const replies = await Promise.all([call("readResource", read), call("readResource", read)]);
  expect(calls()).toEqual([
    ...["getProviderSchema", "validateProviderConfig", "configureProvider"],
    ...["readResource", "readResource"],
  ]);
  expect(replies.flatMap(({ diagnostics }) => diagnostics)).toEqual([
    { severity: 2, summary: "Region is closing", detail: "This is about the provider block." },
  ]);
  expect(pids().map(isRunning)).toEqual([true]);
  await close();
  expect(pids().map(isRunning)).toEqual([false]);
});

test("a child that refuses its configuration gets no work until it has a better one", async () => {
  const { call, calls } = mux();
  await configure(call, "bad-login");
  const detail = "This is about region in the provider block.";
  const refusal = { diagnostics: [{ severity: 1, summary: "No such region", detail }] };
  expect(await call("readResource", read)).toEqual(refusal);
  expect(await call("applyResourceChange", read)).toEqual(refusal);
  expect(calls()).not.toContain("readResource");
  expect(await configure(call, "north")).toEqual([]);
  expect((await call("readResource", read)).diagnostics).toEqual([]);
});

test("with nothing ported, the child checks the provider block at once", async () => {
  const { call } = mux("", { definitions: [] });
  const reply = await call("validateProviderConfig", { config: wire("region", "bad-block") });
  const attribute = { steps: [{ selector: { value: "region" } }] };
  expect(reply.diagnostics).toMatchObject([{ summary: "No such region", attribute }]);
});

test("a stop reaches the child, and its answer to the running call still arrives", async () => {
  const { call, calls } = mux();
  const applied = call("applyResourceChange", { ...read, plannedState: wire("name", "slow") });
  await expect.poll(calls, patiently).toContain("applyResourceChange");
  expect(await call("stopProvider")).toEqual({ Error: "" });
  expect((await applied).newState.msgpack.length).toBeGreaterThan(1);
});

test("a stop ends the wait for a child that hangs at start, and closing ends the child", async () => {
  const { call, pids, close } = mux("hangs at start", { startTimeout: 600_000 });
  const reply = call("readResource", read);
  await expect.poll(pids, patiently).toHaveLength(1);
  await call("stopProvider");
  expect((await reply).diagnostics).toMatchObject([{ summary: "Cancelled" }]);
  await close();
  expect(pids().map(isRunning)).toEqual([false]);
});

test.each([
  {
    mode: "missing",
    options: { executable: "/no/such/old" },
    detail: /old: there is no such file/,
  },
  { mode: "dies at start", options: {}, detail: /exited with code 2.*panic: out of cheese/s },
  { mode: "hangs at start", options: { startTimeout: 300 }, detail: /did not start within 300 ms/ },
  { mode: "mute", options: { startTimeout: 2000 }, detail: /did not (answer|start).* 2000 ms/ },
])("a child that fails gives a diagnostic in each kind of reply: $mode", async (row) => {
  const { call, pids } = mux(row.mode, row.options);
  const diagnostics = [{ severity: 1, detail: expect.stringMatching(row.detail) }];
  expect(await call("getProviderSchema")).toMatchObject({ diagnostics });
  expect(await call("readResource", read)).toMatchObject({ diagnostics });
  expect((await call("callFunction", { name: "old" })).error.text).toMatch(row.detail);
  expect(await Array.fromAsync(call("invokeAction", { actionType: "acme_old" }))).toMatchObject([
    { type: { case: "completed", value: { diagnostics } } },
  ]);
  expect(pids().filter(isRunning)).toEqual([]);
});

test("a death ends a stream with a diagnostic, and the next run gets a new child", async () => {
  const { call, pids } = mux();
  const events = await Array.fromAsync(call("listResource", { typeName: "acme_old", limit: 9n }));
  expect(events.at(-1).diagnostic[0].detail).toContain("panic: out of cheese");
  expect((await call("readResource", read)).diagnostics[0].detail).toContain("exited with code 2");
  await configure(call, "north");
  expect((await call("readResource", read)).diagnostics).toEqual([]);
  expect(pids().map(isRunning)).toEqual([false, true]);
});

test.each(["terraform", "tofu"])(
  "SIGTERM to %s's process group spares a child that it would kill",
  async (cli) => {
    const { path, calls, pids } = journal();
    const entry = fileURLToPath(new URL("fixtures/main.ts", import.meta.url));
    const providers = { "example.com/test/acme": await executableFor(entry) };
    const env = { JOURNAL: path, DIES_ON_SIGNALS: "1" };
    const workspace = await createWorkspace({ cli, providers, env });
    onTestFinished(() => workspace.dispose());
    await workspace.write('resource "acme_old" "it" { name = "slow" }');
    const running = workspace.start(["apply", "-auto-approve"], { ownProcessGroup: true });
    await expect.poll(calls, patiently).toContain("applyResourceChange");
    process.kill(-running.process.pid, "SIGTERM");
    await running.result;
    expect(JSON.parse(await workspace.read("terraform.tfstate")).resources).toMatchObject([
      { instances: [{ attributes: { name: "slow" } }] },
    ]);
    await expect.poll(() => pids().filter(isRunning), patiently).toEqual([]);
  },
);

test("wrong options fail where they are given", () => {
  expect(() => passThrough({})).toThrow("needs an executable");
  expect(() => passThrough({ executable: "old", startTimeout: "5s" })).toThrow("milliseconds");
});

test.each(["terraform", "tofu"])(
  "%s gets the child's logs, and its death loses no state",
  async (cli) => {
    const { path, pids } = journal();
    const entry = fileURLToPath(new URL("fixtures/main.ts", import.meta.url));
    const providers = { "example.com/test/acme": await executableFor(entry) };
    const workspace = await createWorkspace({ cli, providers, env: { JOURNAL: path } });
    onTestFinished(() => workspace.dispose());
    const config = (name) => `
    resource "acme_old" "it" { name = "${name}" }
    resource "acme_new" "it" { name = "${name}" }`;
    const stored = async () =>
      JSON.parse(await workspace.read("terraform.tfstate")).resources.map((it) => it.instances[0]);

    await workspace.write(config("first"));
    const { output } = await workspace.apply({ env: { TF_LOG_PROVIDER: "info" } });
    expect(output).toMatch(/\[INFO\].*applied:.*attempt=1/);
    const [, before] = await stored();
    expect(before.private).toBe("/wAB");

    await workspace.write(config("fatal"));
    const { unwrapped } = await workspace.run(["apply", "-auto-approve", "-no-color"]);
    expect(unwrapped).toMatch(/The state is as it was.*exited with code 2.*panic: out of cheese/);
    expect(await stored()).toMatchObject([{ attributes: { name: "fatal" } }, before]);
    await expect.poll(() => pids().filter(isRunning), patiently).toEqual([]);
  },
);
