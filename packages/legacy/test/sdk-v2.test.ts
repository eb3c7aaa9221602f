import { unknown } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import { hashString, legacyDataSource, legacyProvider, validation } from "../src/index.ts";
import { blocks, computed, int, managed, provider, string } from "./harness.ts";

describe("an identity", () => {
  const identity = {
    schema: () => ({
      name: { type: "string", requiredForImport: true },
      ports: { type: "list", elem: { type: "int" }, optionalForImport: true },
    }),
  };
  const write = (d) => {
    d.setId("1");
    d.identity().set("name", d.get("name"));
  };
  const named = (options = {}) =>
    managed({ name: string }, { identity, create: write, ...options });

  test("is set by create, and kept by handlers that leave it alone", async () => {
    const seen = [];
    const look = (d) => void seen.push([d.identity().getOk("name"), d.identity().getOk("ports")]);
    const customizeDiff = (_, d) => (d.id() ? look(d) : undefined);
    const thing = await named({ read: look, update: look, delete: look, customizeDiff });
    await thing.apply({ name: "a" });
    await thing.apply({ name: "b" });
    expect(thing.identity).toEqual({ name: "a", ports: null });
    await thing.destroy();
    expect(new Set(seen.map((it) => JSON.stringify(it)))).toEqual(
      new Set(['[["a",true],[[],false]]']),
    );
  });

  test("changes only if it is mutable", async () => {
    const fixed = await named({ update: write });
    await fixed.apply({ name: "a" });
    await expect(fixed.apply({ name: "b" })).rejects.toThrow("Identity changed");
    const mutable = await named({ update: write, resourceBehavior: { mutableIdentity: true } });
    await mutable.apply({ name: "a" });
    await mutable.apply({ name: "b" });
    expect(mutable.identity.name).toBe("b");
  });

  test("that create does not set is an error, and the object is saved", async () => {
    const thing = await named({ create: (d) => d.setId("1") });
    await expect(thing.apply({ name: "a" })).rejects.toThrow("Missing resource identity");
    expect(thing.state.id).toBe("1");
  });

  test("survives a create that fails after setting it", async () => {
    const thing = await named({ create: (d) => write(d) ?? new Error("refused") });
    await expect(thing.apply({ name: "a" })).rejects.toThrow("refused");
    expect(thing.identity.name).toBe("a");
  });

  test("reaches the importer, which can complete it", async () => {
    const state = (d) => {
      d.setId(`${d.id()}/${d.identity().get("name")}`);
      d.identity().set("ports", [80]);
    };
    const thing = await named({ importer: { state } });
    expect((await thing.import({ identity: { name: "a" } })).id).toBe("/a");
    expect(thing.identity).toEqual({ name: "a", ports: [80] });
  });

  test("refuses a bad write, and is absent from a resource without one", async () => {
    const create = (d) => write(d) ?? d.identity().set("ports", ["80"]);
    await expect((await named({ create })).apply({ name: "a" })).rejects.toThrow(
      "expected a number",
    );
    await expect((await named({ identity: undefined })).apply({})).rejects.toThrow(
      "that has an identity",
    );
  });
});

test("getRawConfigAt tells null, zero and unknown apart, and refuses a key that leads nowhere", async () => {
  const schema = {
    size: int,
    tags: { type: "map", optional: true },
    rule: blocks("list", { port: int, note: string }),
    peers: blocks("set", { port: int }),
  };
  let at = (_key) => {};
  const thing = await managed(schema, {
    customizeDiff(_, d) {
      at = d.getRawConfigAt;
    },
    read: (d) => d.getRawConfigAt("size"),
  });
  await thing.plan({ size: unknown(), tags: { "a.b": "c" }, rule: [{ port: 0 }] });
  expect(["size", "tags.a.b", "rule.0.port", "rule.0.note", "peers"].map(at)).toMatchObject([
    unknown(),
    "c",
    0,
    null,
    [],
  ]);
  expect(() => at("rule.1.port")).toThrow("no such element");
  expect(() => at("rule.0.prot")).toThrow("no such key");
  expect(() => at("peers.0.port")).toThrow("read the whole set");
  await thing.plan({ tags: unknown() });
  expect(at("tags.a")).toEqual(unknown());
  await expect(thing.apply({})).rejects.toThrow("sends no configuration to read");
});

test("state() is the flatmap of what would be saved", async () => {
  const states = [];
  const schema = {
    url: computed,
    unset: string,
    rule: blocks("list", { port: int }),
    names: { type: "set", optional: true, elem: { type: "string" }, set: hashString },
  };
  const create = (d) => {
    states.push(d.state());
    d.setId("1");
    d.set("url", "u");
    states.push(d.state());
  };
  await (await managed(schema, { create })).apply({ rule: [{ port: 80 }], names: ["a"] });
  const attributes = {
    id: "1",
    url: "u",
    "rule.#": "1",
    "rule.0.port": "80",
    "names.#": "1",
    [`names.${hashString("a")}`]: "a",
  };
  expect(states).toEqual([null, { id: "1", attributes }]);
});

test("raw validators see the whole configuration, unknowns included", async () => {
  const refuseBoth = async (_, { rawConfig: { a, b } }) =>
    a !== null && b !== null ? [{ severity: "error", summary: "not both" }] : undefined;
  const thing = await managed(
    { a: string, b: string, user: blocks("list", { key: string }) },
    {
      validateRawResourceConfigFuncs: [
        refuseBoth,
        validation.preferWriteOnlyAttribute("user.*.key", "user.*.key_wo"),
      ],
    },
  );
  await expect(thing.plan({ a: "", b: unknown() })).rejects.toThrow("not both");
  await thing.plan({ a: "", user: [{}, { key: "k" }] });
  expect(thing.warnings).toMatchObject([{ path: "user[1].key" }]);

  const old = legacyProvider({
    name: "old",
    schema: { a: string, b: string },
    validateRawProviderConfigFuncs: [refuseBoth],
  });
  await expect(testProvider(old, [], { config: { a: "", b: "" } })).rejects.toThrow("not both");
});

describe("a thrown error's message is the summary", () => {
  const refuse = () => {
    throw new Error("refused", { cause: new Error("quota") });
  };
  const asInGo = { diagnostics: [{ summary: "refused: quota", detail: "" }] };
  const upgraders = [{ version: 0, type: { kind: "object", attributes: {} }, upgrade: refuse }];

  test.each([
    ["create", { create: refuse }],
    ["read", { read: refuse }],
    ["exists", { exists: refuse }],
    ["customizeDiff", { customizeDiff: refuse }],
    ["a raw validator", { validateRawResourceConfigFuncs: [refuse] }],
    ["an importer", { importer: { state: refuse } }, (it) => it.import("1")],
    [
      "an upgrader",
      { schemaVersion: 1, stateUpgraders: upgraders },
      (it) => it.upgrade({ state: {} }),
    ],
  ])("in %s", async (_, options, run = (it) => it.apply({})) => {
    await expect(run(await managed({ a: string }, options))).rejects.toMatchObject(asInGo);
  });

  test("in a data source and in configure", async () => {
    const source = legacyDataSource(provider, "x", { schema: {}, read: refuse });
    await expect((await testProvider(provider, [source])).read(source, {})).rejects.toMatchObject(
      asInGo,
    );
    const old = legacyProvider({ name: "old", configureFunc: refuse });
    await expect(testProvider(old, [])).rejects.toMatchObject(asInGo);
  });
});
