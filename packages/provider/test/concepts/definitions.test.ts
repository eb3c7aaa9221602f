import { expect, test } from "vitest";
import { defineProvider, s } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { serviceOf } from "./support.ts";

const nothing = () => {};
const schema = { id: s.string().computed(), key: s.string().sensitive(), size: s.int() };
const resource = (options) =>
  provider.resource("thing", {
    schema,
    create: nothing,
    read: nothing,
    delete: nothing,
    ...options,
  });
const identified = (identity, more = {}) => resource({ identity: { schema: identity }, ...more });
const listable = () => identified({ id: s.string() }, { import: "{id}" });
const fn = (options) => provider.function("f", { returns: s.string(), call: nothing, ...options });
const store = { schema: {}, read: nothing, write: nothing, list: nothing, delete: nothing };

test.each<[string, () => unknown]>([
  ["cannot name a function", () => provider.function("Not-Valid", {})],
  ["needs these functions: call", () => fn({ call: undefined })],
  ['"returns" is not an attribute', () => fn({ returns: undefined })],
  ["a of the function f cannot be optional", () => fn({ parameters: { a: s.int().default(1) } })],
  ["cannot be a block", () => fn({ parameters: { a: s.block({}) } })],
  ["must hold one parameter", () => fn({ variadic: { a: s.int(), b: s.int() } })],
  ["a name that no other has", () => fn({ parameters: { a: s.int() }, variadic: { a: s.int() } })],
  ["needs these functions: open", () => provider.ephemeralResource("e", { schema: {} })],
  [
    "nothing here can be computed",
    () => provider.action("a", { schema: { a: s.int().computed() }, invoke: nothing }),
  ],
  ["both lock and unlock", () => provider.stateStore("s", { ...store, lock: nothing })],
  [
    "the meta of the provider p",
    () => defineProvider({ name: "p", meta: { a: s.int().computed() } }),
  ],
  [
    'has no option "closed"',
    () => provider.ephemeralResource("e", { schema: {}, closed: nothing }),
  ],
  ['has no option "check"', () => provider.action("a", { schema: {}, check: nothing })],
  ['has no option "locks"', () => provider.stateStore("s", { ...store, locks: nothing })],
  ['has no option "params"', () => fn({ params: {} })],
  ['has no option "config"', () => provider.listResource(listable(), { config: {} })],
  ['has no option "upgrade"', () => resource({ identity: { schema: {}, upgrade: {} } })],
  ["is empty", () => identified({})],
  ["must be a string, number, bool or a list", () => identified({ id: s.map(s.string()) })],
  ["has name, but the resource has no attribute", () => identified({ name: s.string() })],
  ["has size, but the resource has no attribute", () => identified({ size: s.string() })],
  ["has key, but the resource has no attribute", () => identified({ key: s.string() })],
  ["sets size, which an import", () => identified({ id: s.string() }, { import: "{id}/{size}" })],
  ["sets id, which an import", () => identified({ id: s.string().optional() }, { import: "{id}" })],
  [
    "needs an identity and an import",
    () => provider.listResource(identified({ id: s.string() }), { list: nothing }),
  ],
  ["must be what provider.resource() returned", () => provider.listResource("thing", {})],
])("a wrong definition fails at once: %s", (message, define) => {
  expect(define).toThrow(message);
});

test("a list resource is not served without its resource", async () => {
  const list = provider.listResource(listable(), { list: () => [] });
  await expect(serviceOf(provider, [list])).rejects.toThrow("needs its resource");
});

test("metadata and identities need no lazy schema, and the schema lists everything", async () => {
  let built = 0;
  const lazy = (shape) => () => {
    built++;
    return shape;
  };
  const thing = identified({ id: s.string() }, { import: "{id}", schema: lazy(schema) });
  const service = await serviceOf(provider, [
    thing,
    provider.listResource(thing, { schema: lazy({}), list: nothing }),
    provider.ephemeralResource("e", { schema: lazy({}), open: nothing }),
    provider.action("a", { schema: lazy({}), invoke: nothing }),
    provider.stateStore("s", { ...store, schema: lazy({}) }),
  ]);
  expect(await service.getMetadata()).toMatchObject({
    listResources: [{ typeName: "test_thing" }],
    ephemeralResources: [{ typeName: "test_e" }],
    actions: [{ typeName: "test_a" }],
    stateStores: [{ typeName: "test_s" }],
  });
  expect((await service.getResourceIdentitySchemas()).identitySchemas).toMatchObject({
    test_thing: { version: 0n, identityAttributes: [{ name: "id", requiredForImport: true }] },
  });
  expect(built).toBe(0);
  expect(await service.getProviderSchema()).toMatchObject({
    listResourceSchemas: { test_thing: {} },
    ephemeralResourceSchemas: { test_e: {} },
    actionSchemas: { test_a: { schema: {} } },
    stateStoreSchemas: { test_s: {} },
  });
  expect(built).toBe(5);
});
