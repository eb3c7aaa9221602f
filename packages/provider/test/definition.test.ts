import { testProvider } from "@planwright/testing";
import { expect, test, vi } from "vitest";
import { defineProvider, s } from "../src/index.ts";
import { createService } from "../src/internal.ts";
import { errorsOf, managed, provider } from "./harness.ts";

const handlers = { create: () => ({}), read: () => null, delete: () => {} };
const context = { signal: new AbortController().signal };

test.each([
  {
    name: "a provider's name",
    define: () => defineProvider({ name: "My_Cloud" }),
    message: "cannot name a provider",
  },
  {
    name: "a type's name",
    define: () => provider.resource("A-b", { schema: {}, ...handlers }),
    message: '"test_A-b" cannot name a type',
  },
  {
    name: "a missing handler",
    define: () => provider.resource("a", { schema: {} } as never),
    message: "test_a needs these functions: create, read, delete",
  },
  {
    name: "a reserved name",
    define: () => provider.resource("a", { schema: { count: s.int().optional() }, ...handlers }),
    message: /resource test_a is wrong:\n {2}count: /,
  },
  {
    name: "a timeout",
    define: () => provider.resource("a", { schema: {}, timeouts: { create: "5" }, ...handlers }),
    message: "timeouts.create",
  },
  ...[
    { options: { updates() {} }, message: 'test_a has no option "updates"' },
    { options: { timeouts: { craete: "1m" } }, message: 'has no option "craete"' },
    { options: { version: "1" }, message: "must be a whole number" },
  ].map(({ options, message }) => ({
    name: `the option ${Object.keys(options)}`,
    define: () => provider.resource("a", { schema: {}, ...handlers, ...options } as never),
    message,
  })),
  {
    name: "a provider's option",
    define: () => defineProvider({ name: "a", config: {} } as never),
    message: 'The provider a has no option "config"',
  },
  {
    name: "the list of definitions",
    define: () => createService(provider, undefined as never),
    message: "Give the definitions as an array",
  },
  {
    name: "a repeated type",
    define: () =>
      createService(
        provider,
        [0, 1].map(() => provider.resource("a", { schema: {}, ...handlers })),
      ),
    message: "defined twice",
  },
])("a mistake in $name fails at definition", ({ define, message }) => {
  expect(define).toThrow(message);
});

test("type names take the prefix, and an empty name is the prefix alone", () => {
  const beta = defineProvider({ name: "cloud-beta" });
  const http = defineProvider({ name: "web", typePrefix: "http" });
  expect(beta.resource("disk", { schema: {}, ...handlers }).name).toBe("cloud_beta_disk");
  expect(http.dataSource("", { schema: {}, read: () => ({}) }).name).toBe("http");
});

test("a lazy schema is built on first use, and its mistake is a diagnostic", async () => {
  const schema = vi.fn(() => ({ Bad: s.string().optional() }));
  const { service } = createService(provider, [provider.resource("lazy", { schema, ...handlers })]);
  expect(schema).not.toHaveBeenCalled();
  expect(await service.getProviderSchema({} as never, context)).toMatchObject({
    diagnostics: [
      { detail: expect.stringContaining("The schema of the resource test_lazy is wrong") },
    ],
  });
});

test("the advertised schema has each flag, nesting and description", async () => {
  const schema = {
    size: s.enum(["s", "m"]).default("s").describe("How big."),
    status: s.object({ phase: s.string() }).computed(),
    rule: s.set(s.block({ port: s.int() }), { minItems: 1 }),
  };
  const { service } = createService(provider, [
    provider.resource("a", { schema, ...handlers } as never),
  ]);
  const { resourceSchemas } = await service.getProviderSchema({} as never, context);
  expect(resourceSchemas.test_a.block).toMatchObject({
    attributes: [
      {
        name: "size",
        optional: true,
        computed: true,
        description: 'How big. One of `s`, `m`. Defaults to `"s"`.',
      },
      {
        name: "status",
        optional: false,
        computed: true,
        nestedType: { attributes: [{ name: "phase", required: false, computed: true }] },
      },
    ],
    blockTypes: [
      { typeName: "rule", minItems: 1n, block: { attributes: [{ name: "port", required: true }] } },
    ],
  });
});

test("a resource's own validate and deprecation reach the user", async () => {
  const thing = await managed(
    { min: s.int(), max: s.int() },
    {
      deprecated: "Use test_other.",
      validate: ({ min, max }, { fail }) =>
        min > max ? fail("Bounds are reversed", { path: "max" }) : undefined,
    },
  );
  expect(await errorsOf(thing.plan({ min: 2, max: 1 }))).toMatchObject([
    { summary: "Bounds are reversed", path: "max" },
  ]);
  expect(thing.warnings).toMatchObject([{ detail: expect.stringContaining("Use test_other.") }]);
});

test("a data source keeps what the user wrote, and gets its defaults", async () => {
  const lookup = provider.dataSource("lookup", {
    schema: {
      name: s.string(),
      limit: s.int().default(2),
      zone: s.string().optional().computed(),
      found: s.list(s.string()).computed(),
    },
    read: ({ config }) => ({
      name: config.name.toLowerCase(),
      zone: "z",
      found: Array(config.limit).fill("x"),
    }),
  });
  const running = await testProvider(provider, [lookup]);
  expect(await running.read(lookup, { name: "A" })).toEqual({
    name: "A",
    limit: 2,
    zone: "z",
    found: ["x", "x"],
  });
});
