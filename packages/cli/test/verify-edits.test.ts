import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { customdiff, legacyProvider, legacyResource, validation } from "@planwright/legacy";
import { decodeSchemaResponse, encodeSchemaResponse } from "@planwright/protocol";
import { createService } from "@planwright/provider/internal";
import { expect, test } from "vitest";
import { applyAccepted, readAccepted } from "../src/commands/verify/accepted.ts";
import { verifyDefinition } from "../src/commands/verify/definitions.ts";
import { readExamples } from "../src/commands/verify/hints.ts";
import { Report } from "../src/commands/verify/report.ts";
import { runCli } from "../src/commands/verify/run-cli.ts";
import { portStatusOf, scopeOf } from "../src/commands/verify/scope.ts";
import { verifyTrials } from "../src/commands/verify/trials.ts";
import { writeFiles } from "../src/files.ts";
import { refusalIn } from "../src/probe/unconfigured.ts";
import { schemaFromWire } from "../src/schema/from-wire.ts";
import { temporaryDirectory } from "./support.ts";

const text = { type: "string", optional: true };
const SCHEMA = {
  level: {
    type: "string",
    required: true,
    forceNew: true,
    validateFunc: validation.stringInSlice(["low", "high"]),
  },
  size: { type: "int", optional: true, default: 7, validateFunc: validation.intBetween(5, 9) },
  seats: {
    type: "int",
    optional: true,
    validateFunc: (it) => ({ errors: it > 40 ? ["Too many."] : [] }),
  },
  key: {
    ...text,
    forceNew: true,
    validateFunc: (it) => ({ errors: it === "opens" ? [] : ["No."] }),
  },
  file: { ...text, exactlyOneOf: ["file", "url"] },
  url: { ...text, exactlyOneOf: ["file", "url"], validateFunc: validation.isURLWithHTTPS },
  left: { ...text, conflictsWith: ["right"] },
  right: text,
};

/** A provider in this process. `fields` change its schema, and `replies` its answers. */
async function provider({ fields = {}, replies = {}, ...options } = {}) {
  const acme = legacyProvider({ name: "acme" });
  const changed = Object.entries(fields).map(([name, each]) => [
    name,
    { ...SCHEMA[name], ...each },
  ]);
  const thing = legacyResource(acme, "thing", {
    schema: { ...SCHEMA, ...Object.fromEntries(changed) },
    timeouts: { create: "1m" },
    importer: {},
    ...{ create() {}, read() {}, update() {}, delete() {} },
    ...options,
  });
  const { service } = createService(acme, [thing]);
  const context = { signal: new AbortController().signal };
  const whole = (rpc) => async (request) => ({
    requiresReplace: [],
    ...(await service[rpc](request, context)),
  });
  const calls = new Proxy(replies, { get: (_target, rpc) => replies[rpc] ?? whole(rpc) });
  return {
    schema: schemaFromWire(
      decodeSchemaResponse(encodeSchemaResponse(await service.getProviderSchema({}, context))),
      {},
    ),
    ask: async (call) => Promise.resolve(call(calls)).then((reply) => refusalIn(reply) ?? reply),
  };
}

async function verify(oldOptions, newOptions, examples = new Map()) {
  const plain = { old: await provider(oldOptions), current: await provider(newOptions) };
  const report = new Report();
  const [ported] = scopeOf(
    plain.old.schema,
    plain.current.schema,
    await portStatusOf(plain.current),
  ).ported;
  await verifyDefinition(report, plain.old, ported);
  await verifyTrials(report, { plain, marked: plain, variables: {}, examples }, ported, []);
  return report;
}

test("a faithful port passes, with what was and was not compared", async () => {
  const report = await verify({}, {});
  expect(report.findings()).toEqual([]);
  expect(report.coverage()).toEqual([
    "resource acme_thing",
    "  compared: schema, stubs, validators, plans",
    "  not compared: read (needs --workspace or --apply)",
    "  not compared: create, update, delete, import (needs --apply)",
  ]);
});

const dies = () => ({ failure: "It ended.", cause: "crash" });
const stub = () => {
  throw new Error("delete of acme_thing is not ported yet.");
};

test.each([
  [{ delete: stub }, "stub: delete of acme_thing is not ported yet."],
  [{ importer: undefined }, "only the old provider has an importer"],
  [{ timeouts: { create: "90s" } }, "creating it: create timeout: old 60s, new 90s"],
  [{ fields: { size: { default: 8 } } }, "creating it: size: old 7, new 8"],
  [{ fields: { level: { forceNew: false } } }, "changing level: old replace, new update"],
  [{ fields: { key: { forceNew: false } } }, "making key unknown: old replace, new update"],
  [
    { fields: { size: { validateFunc: validation.intAtMost(9) } } },
    "setting size to 0: only the old",
  ],
  [
    { fields: { level: { validateFunc: validation.stringInSlice(["low"]) } } },
    'level to "high": only the new',
  ],
  [
    { fields: { seats: { validateFunc: (it) => ({ errors: it > 41 ? ["Too many."] : [] }) } } },
    "setting seats to 41: only the old",
  ],
  [{ fields: { left: { conflictsWith: [] } } }, "setting left and right: only the old"],
  [{ fields: { right: { stateFunc: (it) => it.trim() } } }, "respacing right: old update, new no"],
  [{ replies: { planResourceChange: dies } }, "only the new provider dies: It ended."],
  [{ replies: { validateResourceConfig: dies } }, "only the new provider dies: It ended."],
])("mistake %# is found", async (mistake, line) => {
  expect((await verify({}, mistake)).findings().join("\n")).toContain(line);
});

test("a type that could not be compared fails, until that is accepted", async () => {
  const needy = { replies: { planResourceChange: dies } };
  const report = await verify(needy, needy);
  expect(report.count).toBe(1);
  const entry = { subject: "resource acme_thing", reason: "It needs a client." };
  applyAccepted(report, [
    { ...entry, difference: "plans could not be compared" },
    { ...entry, difference: "something else" },
  ]);
  expect(report.count).toBe(0);
  expect(report.findings().join()).toMatch(
    /Reason: It needs a client.*but not found: something else/s,
  );
});

test("a made-up object gets computed values that the old provider can read", async () => {
  const expiring = (forceNew) => ({
    fields: { expires: { type: "string", computed: true }, level: { forceNew } },
    customizeDiff(_ctx, d) {
      if (d.id() !== "" && !d.get("expires").endsWith("Z")) throw new Error("That is no time.");
    },
  });
  const findings = (await verify(expiring(true), expiring(false))).findings();
  expect(findings).toEqual(["resource acme_thing\n  changing level: old replace, new update"]);
});

test("a number that replaces only when it shrinks is found", async () => {
  const customizeDiff = customdiff.forceNewIfChange("seats", (_ctx, old, next) => next < old);
  const findings = (await verify({ customizeDiff }, {})).findings().join();
  expect(findings).toContain("changing seats back: old replace, new update");
});

test.each([
  ["PEM", "-----BEGIN"],
  ["JSON", "{"],
])("a rule for %s text is found from the description", async (format, start) => {
  const fields = { right: { description: `In ${format} form.` } };
  const customizeDiff = customdiff.forceNewIfChange(
    "right",
    (_ctx, old, next) => old !== next && old.startsWith(start),
  );
  const findings = (await verify({ fields, customizeDiff }, { fields })).findings().join();
  expect(findings).toContain("changing right: old replace, new update");
});

test("examples give the value that no error does", async () => {
  const locked = { fields: { key: { optional: false, required: true } } };
  expect((await verify(locked, locked)).findings().join()).toContain("refused every sample");
  const directory = await temporaryDirectory();
  await writeFiles(directory, [
    ["a/resource.tf", '\uFEFFresource "acme_thing" "it" {\r\n  key = "opens"\r\n}'],
  ]);
  expect((await verify(locked, locked, await readExamples([directory]))).findings()).toEqual([]);
});

test("an accepted difference needs a reason", async () => {
  const directory = await temporaryDirectory();
  await writeFiles(directory, [
    ["list.json", '[{ "subject": "a", "difference": "b", "reason": " " }]'],
  ]);
  await expect(readAccepted(join(directory, "list.json"))).rejects.toThrow(
    /Entry 1 .* has no reason/,
  );
  await expect(readAccepted(join(directory, "none.json"))).rejects.toThrow("does not exist");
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
