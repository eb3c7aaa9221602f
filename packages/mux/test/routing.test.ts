import { defineProvider, s } from "@planwright/provider";
import { expect, test } from "vitest";
import { ROUTES } from "../src/routes.ts";
import { acme, ported } from "./fixtures/acme.ts";
import { mux, wire } from "./support.ts";

const NULL = { msgpack: Uint8Array.of(0xc0) };
const hex = (bytes) => Buffer.from(bytes).toString("hex");

test("every call for another name reaches the child, and its reply comes back untouched", async () => {
  const { call, calls } = mux("modern");
  const streams = ["listResource", "invokeAction", "readStateBytes"];
  const unary = Object.entries(ROUTES).filter(([rpc]) => !streams.includes(rpc));
  for (const [rpc, [, field]] of unary) await call(rpc, { [field]: "acme_old", rawState: {} });
  // Go's mux breaks if it is asked for its metadata.
  expect(calls()).toEqual(["getProviderSchema", ...unary.map(([rpc]) => rpc)]);

  const [plannedState, identityData] = [wire("name", "a"), wire("name", "identity")];
  const request = { typeName: "acme_old", plannedState, plannedIdentity: { identityData } };
  const reply = await call("applyResourceChange", request);
  expect(hex(reply.newState.msgpack)).toBe(hex(plannedState.msgpack));
  expect(hex(reply.newIdentity.identityData.msgpack)).toBe(hex(identityData.msgpack));
  expect(hex(reply.private)).toBe("ff0001");
  const attribute = { steps: [{ selector: { value: "name" } }] };
  expect(reply).toMatchObject({
    legacyTypeSystem: true,
    diagnostics: [{ severity: 2, summary: "Careful", detail: "Very.", attribute }],
  });

  const events = await Array.fromAsync(call("invokeAction", { actionType: "acme_old" }));
  expect(events.map(({ type }) => type.case)).toEqual(["progress", "completed"]);
  const read = call("readStateBytes", { typeName: "acme_old", stateId: "main" });
  expect(Buffer.from((await Array.fromAsync(read))[0].bytes).toString()).toBe("main");
  async function* chunks() {
    yield { meta: { typeName: "acme_old" }, bytes: Buffer.from("one") };
    yield { bytes: Buffer.from("two") };
  }
  await call("writeStateBytes", chunks());
  expect(calls().slice(-2)).toEqual(["chunk one", "chunk two"]);

  for await (const event of call("listResource", { typeName: "acme_old", limit: 1n })) {
    expect(event.displayName).toBe("first");
    break;
  }
  await expect.poll(calls, { timeout: 60_000 }).toContain("cancelled");
});

test("the lists hold both sides, and a name defined here wins within its concept", async () => {
  const shout = acme.function("shout", { returns: s.string(), call: () => "HI" });
  const { call, calls } = mux("modern", { definitions: [ported, shout] });
  const schema = await call("getProviderSchema");
  expect(schema.diagnostics).toEqual([]);
  expect(schema.resourceSchemas.acme_new.$typeName).toBeUndefined();
  expect(schema.resourceSchemas.acme_old.$typeName).toBe("tfplugin6.Schema");
  expect(schema.providerMeta.block.attributes[0].name).toBe("name");
  expect(schema.serverCapabilities.generateResourceConfig).toBe(true);

  const metadata = await call("getMetadata");
  const types = (list) => list.map(({ typeName }) => typeName).sort();
  for (const concept of ["resources", "dataSources", "ephemeralResources", "actions"]) {
    expect(types(metadata[concept])).toEqual(["acme_new", "acme_old"]);
  }
  expect([metadata.listResources, metadata.stateStores].map(types)).toEqual([
    ["acme_old"],
    ["acme_old"],
  ]);
  expect(metadata.functions).toEqual([{ name: "old" }, { name: "shout" }]);
  expect(Object.keys((await call("getFunctions")).functions)).toEqual(["old", "shout"]);
  const { identitySchemas } = await call("getResourceIdentitySchemas");
  expect(Object.keys(identitySchemas)).toEqual(["acme_old"]);

  const before = calls().length;
  await call("validateResourceConfig", { typeName: "acme_new", config: wire("name", "a") });
  await call("callFunction", { name: "shout", arguments: [] });
  await call("moveResourceState", { sourceTypeName: "acme_old", targetTypeName: "acme_new" });
  await call("readDataSource", { typeName: "acme_new" });
  expect(calls().slice(before)).toEqual(["readDataSource"]);
});

test("the mux stands in for what an old child lacks", async () => {
  const { call, calls } = mux();
  const priorPrivate = Uint8Array.of(7);
  const destroy = { typeName: "acme_old", proposedNewState: NULL, priorPrivate };
  expect(await call("planResourceChange", destroy)).toEqual({
    plannedState: NULL,
    plannedPrivate: priorPrivate,
    diagnostics: [],
  });
  const moved = await call("moveResourceState", { targetTypeName: "acme_old" });
  expect(moved.diagnostics).toMatchObject([{ summary: "Move is not supported" }]);
  expect(await call("getResourceIdentitySchemas")).toEqual({
    identitySchemas: {},
    diagnostics: [],
  });
  expect(await call("getFunctions")).toEqual({ functions: {}, diagnostics: [] });
  expect((await call("getProviderSchema")).serverCapabilities).toEqual({
    planDestroy: true,
    moveResourceState: true,
    getProviderSchemaOptional: true,
    generateResourceConfig: false,
  });
  expect(calls()).toEqual(["getProviderSchema"]);
});

test("provider schemas that disagree are an error that shows how", async () => {
  const provider = defineProvider({
    name: "acme",
    schema: { region: s.int(), retry: s.list(s.block({}), { maxItems: 1 }) },
  });
  const { diagnostics } = await mux("", { provider, definitions: [] }).call("getProviderSchema");
  expect(diagnostics).toMatchObject([{ severity: 1, summary: "The provider schemas disagree" }]);
  expect(diagnostics[0].detail.split("\n\n")[1]).toBe(`  region
    here:  required number
    there: optional string
  retry
    here:  list block (at most 1)
    there: absent`);
});

test("an argument that the child requires may be optional here", async () => {
  expect((await mux("requires").call("getProviderSchema")).diagnostics).toEqual([]);
});
