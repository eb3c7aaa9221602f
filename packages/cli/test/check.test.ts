import { join } from "node:path";
import { defineProvider, requiresReplace, s } from "@planwright/provider";
import { expect, test } from "vitest";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";
import { writeFiles } from "../src/files.ts";
import { compareSchemas } from "../src/schema/compare.ts";
import { readSchema, withPlugin } from "../src/schema/load.ts";
import { snapshotText } from "../src/schema/snapshot.ts";
import {
  bareProvider,
  packageDirectory,
  planwright,
  project,
  snapshotOf,
  thingProvider,
} from "./support.ts";

const size = { kind: "attribute", type: { kind: "string" }, required: true };
const schema = {
  provider: { version: 0, members: {} },
  resources: { acme_thing: { version: 0, members: { size } } },
  ...{ identities: {}, dataSources: {}, ephemeralResources: {}, listResources: {} },
  ...{ actions: {}, stateStores: {}, functions: {} },
};
const upgrader = "version: 1, upgraders: { 0: ({ state }) => ({ size: state.size.length }) }";

test.each([
  {
    name: "a new optional attribute passes",
    source: thingProvider("size: s.string(), color: s.string().optional()"),
    version: "1.0.1",
    code: 0,
    text: "Compatible:\n  resource acme_thing: color is new\n\nNothing breaks for users of acme 1.0.0",
  },
  {
    name: "a changed type fails even in a major version",
    source: thingProvider("size: s.number()"),
    version: "2.0.0",
    code: 3,
    text: /Stored state would break.*\n {2}resource acme_thing: size changed type from string to number/,
  },
  {
    name: "a higher version without an upgrader fails",
    source: thingProvider("size: s.number()", "version: 1"),
    version: "2.0.0",
    code: 3,
    text: "resource acme_thing: has no upgrader from version 0",
  },
  {
    name: "with an upgrader it fails in a minor version",
    source: thingProvider("size: s.number()", upgrader),
    version: "1.1.0",
    code: 3,
    text: "raise the major version",
  },
  {
    name: "with an upgrader it passes in a major version",
    source: thingProvider("size: s.number()", upgrader),
    version: "v2.0.0",
    code: 0,
    text: /Configurations would break.*may break users of acme 1.0.0/s,
  },
  {
    name: "a schema mistake is one message with its place",
    source: thingProvider("count: s.number()"),
    version: "1.0.1",
    code: 1,
    text: /failed to start:\n\nsrc\/main.ts:3: .*acme_thing is wrong:\n {2}count: .*$/,
  },
])("$name", async ({ source, version, code, text }) => {
  const directory = await project({
    "src/main.ts": source,
    "released/acme.schema.json": snapshotText({ version: "1.0.0", schema }),
  });
  const result = await planwright(directory, ["check", "--version", version]);
  expect(result.output).toMatch(text);
  expect(result.code).toBe(code);
});

test("a release that would replace objects passes only as a major version", async () => {
  const acme = defineProvider({ name: "acme" });
  const thing = acme.resource("thing", {
    schema: { zone: s.string().default("a").plan(requiresReplace()) },
    ...{ create() {}, read() {}, delete() {} },
  });
  const directory = await project({
    "src/main.ts": thingProvider('zone: s.string().default("b")'),
    "released/acme.schema.json": snapshotText({
      version: "1.0.0",
      ...(await snapshotOf(acme, [thing])),
    }),
  });
  const output = expect.stringContaining(
    'Objects would be replaced:\n  resource acme_thing: zone changed its default from "a" to "b", which would replace',
  );
  expect(await planwright(directory, ["check", "--version=1.1.0"])).toEqual({ code: 3, output });
  expect(await planwright(directory, ["check", "--version=2.0.0"])).toEqual({ code: 0, output });
});

test.each([
  {
    name: "says what it cannot compare",
    rest: "token: s.string().computed().sensitive().unreadable(), seed: s.int().optional().unreadable()",
    code: 0,
    lines: [
      "Not compared:\n  every type: defaults, what forces replacement, unreadable attributes, choices and import ids, because the last release does not record them",
      "zone forces replacement, and the last release does not record its default",
      "Nothing breaks for users of acme 1.0.0 in what could be compared.",
    ],
  },
  {
    name: "still guards what may be unreadable",
    rest: "key: s.string().computed().sensitive().unreadable(), salt: s.int().optional().unreadable()",
    code: 3,
    lines: [
      "Stored state would break",
      "token is sensitive and may not be readable, so removing or renaming it loses its value",
      "seed may be the old name of the unreadable salt, so removing or renaming it loses its value",
    ],
  },
])("a snapshot that 0.1.0 wrote opens, and check $name", async ({ rest, code, lines }) => {
  const kept = 'zone: s.string().default("b").plan(requiresReplace()), note: s.string().optional()';
  const directory = await project({ "src/main.ts": thingProvider(`${kept}, ${rest}`) });
  const snapshot = join(packageDirectory, "test/fixtures/released-0.1.0/acme.schema.json");
  const result = await planwright(directory, ["check", "--version=2.0.0", "--against", snapshot]);
  for (const line of lines) expect(result.output).toContain(line);
  expect(result.code).toBe(code);
});

test("an identity needs an upgrader too", async () => {
  const identities = { acme_thing: { version: 0, members: { size } } };
  const identity = "identity: { schema: { size: s.string() }, version: 1 }";
  const directory = await project({
    "src/main.ts": thingProvider("size: s.string()", identity),
    "released/acme.schema.json": snapshotText({ schema: { ...schema, identities } }),
  });
  expect(await planwright(directory, ["check"])).toEqual({
    code: 3,
    output: expect.stringContaining("identity of acme_thing: has no upgrader from version 0"),
  });
});

test.each([
  [[], 3, "giving the last one as --against-version"],
  [["--against-version=2.3.0"], 0, "Version 3.0.0 may break users of acme 2.3.0"],
])("a release that does not hold its version, with %j", async (args, code, text) => {
  const directory = await project({
    "src/main.ts": bareProvider(),
    "released/acme.schema.json": snapshotText({ schema }),
  });
  const result = await planwright(directory, ["check", "--version=3.0.0", ...args]);
  expect(result).toEqual({ code, output: expect.stringContaining(text) });
});

test("compares with no release, with a Go executable, and refuses other JSON", async () => {
  const directory = await project({ "src/main.ts": thingProvider("size: s.string()") });
  expect(await planwright(directory, ["check"])).toMatchObject({
    code: 0,
    output: expect.stringContaining("no release to compare"),
  });
  const old = await pinnedTool("terraform-provider-null@2.1.2");
  expect((await planwright(directory, ["check", "--against", old])).output).toContain(
    "resource null_resource: was removed",
  );
  await writeFiles(directory, [["other.json", "{}"]]);
  expect(
    await planwright(directory, ["check", "--against", join(directory, "other.json")]),
  ).toEqual({
    code: 1,
    output: expect.stringContaining("other.json is not a schema snapshot"),
  });
});

test.each([
  ['"attribute"', '"Attribute"'],
  ['"version": 0', '"version": "0"'],
])("a snapshot in which %s became %s is refused by name", async (from, to) => {
  const damaged = snapshotText({ schema }).replace(from, to);
  const directory = await project({ "src/main.ts": "", "released/acme.schema.json": damaged });
  expect(await planwright(directory, ["check"])).toEqual({
    code: 1,
    output: expect.stringContaining("acme.schema.json is not a schema snapshot"),
  });
});

test("finds what changed between two releases of a Go provider", async () => {
  const [before, after] = await Promise.all(
    ["2.3.0", "3.9.0"].map(async (version) => {
      const executable = await pinnedTool(`terraform-provider-random@${version}`);
      return (await withPlugin({ executable }, readSchema)).schema;
    }),
  );
  expect(compareSchemas(after, JSON.parse(JSON.stringify(after)))).toEqual([]);
  expect(compareSchemas(before, after)).toContainEqual({
    subject: "resource random_id",
    path: "b64",
    change: "was removed",
    impact: "breaking",
  });
});
