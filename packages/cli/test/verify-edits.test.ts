import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { encodeMsgpack } from "@planwright/types";
import { expect, test } from "vitest";
import { verifyEdits } from "../src/commands/verify/edits.ts";
import { Report } from "../src/commands/verify/report.ts";
import { runCli } from "../src/commands/verify/run-cli.ts";
import { verifyUpgrades } from "../src/commands/verify/upgrades.ts";
import { wireType } from "../src/probe/values.ts";
import { temporaryDirectory } from "./support.ts";

const members = { name: { kind: "attribute", type: { kind: "string" }, required: true } };
const schema = { resources: { a_one: { version: 0, members }, a_two: { version: 0, members } } };
const value = { kind: "object", entries: { name: "n" } };
const instance = {
  address: "a_one.it",
  type: "a_one",
  schemaVersion: 0,
  stored: { json: { name: "n" } },
  sensitive: [],
};

/** Plans whatever is proposed, with a create timeout of `seconds`. */
function provider(seconds = 60, replies = {}) {
  const timeouts = { "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0": { create: seconds * 1e9 } };
  const service = {
    validateResourceConfig: () => ({}),
    upgradeResourceState: () => ({
      upgradedState: { msgpack: encodeMsgpack(value, wireType(members)) },
    }),
    planResourceChange: ({ proposedNewState }) => ({
      plannedState: proposedNewState,
      plannedPrivate: Buffer.from(JSON.stringify(timeouts)),
      requiresReplace: [],
      legacyTypeSystem: true,
    }),
    ...replies,
  };
  return { schema, ask: async (call) => call(service) };
}

async function verify(old, current, instances = [instance]) {
  const [report, providers] = [new Report(), { old, current }];
  await verifyEdits(report, providers, await verifyUpgrades(report, providers, instances));
  return { count: report.count, text: report.findings().join("\n") };
}

test.each(["validateResourceConfig", "planResourceChange", "upgradeResourceState"])(
  "dying in %s is a difference, unless the old provider cannot answer either",
  async (rpc) => {
    const failing = (cause) => provider(60, { [rpc]: () => ({ failure: "It ended.", cause }) });
    expect(await verify(provider(), failing("crash"))).toEqual({
      count: 1,
      text: expect.stringMatching(/new provider (dies|cannot read it): It ended/),
    });
    expect((await verify(failing("crash"), failing("crash"))).count).toBe(0);
    expect((await verify(provider(), failing("no client"))).count).toBe(0);
  },
);

test("a wrong timeout is found, in the stored types or with none in every type", async () => {
  const line = "creating it: create timeout: old 60s, new 90s";
  const { text } = await verify(provider(60), provider(90));
  expect(text).toContain(`resource a_one\n  ${line}`);
  expect(text).toContain("Edits were not planned for 1 type with no stored object");
  expect((await verify(provider(60), provider(90), [])).text).toBe(
    `resource a_one\n  ${line}\nresource a_two\n  ${line}`,
  );
});

test("the CLI and the providers that it started end when verify does", async () => {
  const directory = await temporaryDirectory();
  const script = "sleep 600 & echo started > marker; wait";
  const result = runCli("/bin/sh", ["-c", script], directory, process.env);
  const [onExit] = process.listeners("exit");
  await expect.poll(() => readFile(join(directory, "marker")), { timeout: 60_000 }).toBeDefined();
  onExit(130);
  // The result waits for the pipes, which `sleep` holds too.
  expect((await result).exitCode).toBeNull();
  expect(process.listeners("exit")).not.toContain(onExit);
});
