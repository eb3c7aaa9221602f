import { createService } from "@planwright/provider/internal";
import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import {
  envDefaultFunc,
  fromLegacy,
  impliedType,
  legacyDataSource,
  legacyProvider,
} from "../src/index.ts";
import { blocks, computed, define, int, managed, provider, string } from "./harness.ts";

describe("a definition fails by name", () => {
  test.each([
    {
      a: { ...string, computedWhen: ["b"] },
      says: "test_thing.a: the shim does not support computedWhen",
    },
    { a: { ...string, ForceNew: true }, says: "ForceNew is not an option here; write forceNew" },
    { a: { ...string, maxItems: 1 }, says: "maxItems is not an option here" },
    { a: { optional: true }, says: "set type" },
    { a: { type: "string" }, says: "set one of required, optional and computed" },
    { a: { ...int, computed: true, default: 0 }, says: "computed and default cannot both be set" },
    { a: { ...computed, stateFunc: String }, says: "stateFunc has no meaning" },
    { a: { type: "list", optional: true }, says: "a list needs an elem" },
    { a: { type: "list", optional: true, elem: string }, says: "an elem cannot be required" },
    { a: blocks("list", { b: { type: "bool" } }), says: "test_thing.a.b: set one of" },
    {
      a: blocks("set", { b: blocks("list", {}) }, { configMode: "attr" }),
      says: "so it needs that too",
    },
    { a: blocks("set", { b: { ...string, writeOnly: true } }), says: "writeOnly cannot be inside" },
    { a: { ...string, conflictsWith: ["b"] }, says: "conflictsWith names b" },
    { a: { ...string, diffSuppressOnRefresh: true }, says: "needs a diffSuppressFunc" },
  ])("$says", ({ a, says }) => {
    expect(() => define({ a })).toThrow(says);
  });

  const step = (version) => ({
    version,
    type: impliedType({ schema: {} }),
    upgrade: (_, it) => it,
  });

  test.each([
    { options: { useJSONNumber: true }, says: "the shim does not support useJSONNumber" },
    { options: { identity: {} }, says: "identity: it needs a schema with a field" },
    {
      options: { identity: { schema: { a: { type: "string" } } } },
      says: "set one of requiredForImport",
    },
    {
      options: { identity: { schema: { a: { type: "map", requiredForImport: true } } } },
      says: "identity.a: it must be a string",
    },
    { options: { update: undefined }, says: "it has no update, so set forceNew on a" },
    { options: { read: undefined }, says: "it needs read or readContext" },
    { options: { createContext() {} }, says: "create and createContext cannot both be set" },
    { options: { timeouts: { create: "soon" } }, says: "test_thing.timeouts.create" },
    { options: { schemaVersion: 3, stateUpgraders: [step(0), step(2)] }, says: "without a gap" },
    {
      options: { schema: { count: string } },
      says: "count: Terraform's language claims this name",
    },
    { options: { schema: { id: string } }, says: "id must be a computed TypeString" },
  ])("$says", ({ options, says }) => {
    expect(() => define({ a: string }, options)).toThrow(says);
  });

  test("for a provider, a data source and a conversion", () => {
    expect(() => legacyProvider({ name: "x", resourcesMap: {} })).toThrow("support resourcesMap");
    expect(() => legacyDataSource(provider, "x", { schema: {}, create() {} })).toThrow(
      "create is not",
    );
    expect(() => fromLegacy({ schema: { a: string }, nullIfZero: ["a.0.b"] })).toThrow(
      "names a.0.b",
    );
  });
});

test("Terraform sees the schema that Go would show it", async () => {
  const definition = define(
    {
      defaulted: { ...int, default: 1 },
      supplied: { type: "string", required: true, defaultFunc: () => null },
      needed: { type: "set", required: true, elem: { schema: { a: string } } },
      pair: blocks("list", { a: string }, { computed: true, minItems: 2, maxItems: 2 }),
      reported: { type: "list", computed: true, elem: { schema: { a: computed } } },
      assigned: blocks("set", { a: string }, { configMode: "attr" }),
    },
    { timeouts: { create: 1000, default: "1m" } },
  );
  const { service } = createService(provider, [definition]);
  const reply = await service.getProviderSchema({}, { signal: new AbortController().signal });
  const { attributes, blockTypes } = reply.resourceSchemas.test_thing.block;
  const flags = (it) => ["required", "optional", "computed"].filter((flag) => it[flag]).join("+");
  expect(attributes.map((it) => `${it.name} ${flags(it)} ${Buffer.from(it.type)}`)).toEqual([
    'defaulted optional "number"',
    'supplied optional "string"',
    'reported computed ["list",["object",{"a":"string"}]]',
    'assigned optional ["set",["object",{"a":"string"}]]',
    'id optional+computed "string"',
  ]);
  expect(blockTypes.map((it) => `${it.typeName} ${it.minItems}-${it.maxItems}`)).toEqual([
    "needed 1-0",
    "pair 0-2",
    "timeouts 0-0",
  ]);
  expect(blockTypes[2].block.attributes.map(({ name }) => name)).toEqual(["create", "default"]);
});

describe("validation", () => {
  const odd = (value, key) => (value % 2 ? undefined : { errors: [`${key} must be odd`] });
  const inner = blocks("list", { x: { ...string, conflictsWith: ["b"] } }, { maxItems: 1 });

  test.each([
    {
      a: { ...string, conflictsWith: ["b"] },
      config: { a: "", b: "" },
      says: "a conflicts with b",
    },
    { a: inner, config: { a: [{ x: "" }], b: "" }, says: "a.0.x conflicts with b" },
    {
      a: { ...string, exactlyOneOf: ["b"] },
      config: { a: "", b: "" },
      says: "Set only one of a, b",
    },
    { a: { ...string, atLeastOneOf: ["b"] }, config: {}, says: "Set one of a, b" },
    { a: { ...string, requiredWith: ["b"] }, config: { a: "" }, says: "Set all of a, b" },
    { a: { ...string, removed: "use b" }, config: { a: "" }, says: "use b" },
    { a: { type: "string", required: true, defaultFunc: () => null }, config: {}, says: "Set a." },
    { a: string, config: { id: "mine" }, says: "The provider decides id" },
    { a: blocks("list", { x: string }, { minItems: 2 }), config: { a: [{}] }, says: "at least 2" },
    {
      a: { type: "list", optional: true, elem: { type: "int" } },
      config: { a: [null] },
      says: "Null value",
    },
    {
      a: { type: "list", optional: true, elem: { type: "int", validateFunc: odd } },
      config: { a: [1, 2] },
      says: "a.1 must be odd (at a[1])",
    },
  ])("$says", async ({ a, config, says }) => {
    await expect((await managed({ a, b: string })).plan(config)).rejects.toThrow(says);
  });

  test("warns of what is deprecated, and allows null in an attribute's objects", async () => {
    const a = blocks(
      "list",
      { x: string, y: string },
      { configMode: "attr", deprecated: "Use b." },
    );
    const thing = await managed({ a });
    await thing.plan({ a: [{ x: "1", y: null }] });
    expect(thing.warnings[0].detail).toContain("Use b.");
  });
});

test("a legacy provider reads defaults from the environment, and keeps them out of messages", async ({
  onTestFinished,
}) => {
  Object.assign(process.env, { LEGACY_TOKEN: "s3cret-token", LEGACY_PORT: "8080" });
  onTestFinished(() => {
    delete process.env.LEGACY_TOKEN;
    delete process.env.LEGACY_PORT;
  });
  const old = legacyProvider({
    name: "old",
    schema: {
      token: {
        type: "string",
        required: true,
        sensitive: true,
        defaultFunc: envDefaultFunc("LEGACY_TOKEN"),
      },
      port: { ...int, defaultFunc: envDefaultFunc("LEGACY_PORT", 1) },
    },
    configureContextFunc: (_ctx, d) => ({ token: d.get("token"), port: d.get("port") }),
  });
  const source = legacyDataSource(old, "x", {
    schema: {},
    read(_d, { token, port }) {
      throw new Error(`${token} refused at ${port + 1}`);
    },
  });
  const running = await testProvider(old, [source]);
  await expect(running.read(source, {})).rejects.toThrow("(sensitive value) refused at 8081");
});
