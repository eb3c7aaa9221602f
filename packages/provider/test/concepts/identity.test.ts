import { expect, test } from "vitest";
import { defineProvider, ignoreCase, s, unknown } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { messages, plain, serviceOf, wire } from "./support.ts";

const typeName = "test_thing";
const schema = { id: s.string().computed(), name: s.string() };
const byName = { schema: { name: s.string().equivalent(ignoreCase()) } };
const byPath = {
  schema: { path: s.string() },
  from: ({ state }) => ({ path: `${state.id}/${state.name}` }),
  toState: ({ identity }) => ({ id: identity.path.split("/")[0] }),
};
const saved = { id: "1", name: "a" };

async function thing(identity, handlers = {}) {
  const service = await serviceOf(provider, [
    provider.resource("thing", {
      schema,
      identity,
      create: ({ planned }) => ({ ...planned, id: "1" }),
      read: ({ state }) => state,
      update: ({ planned }) => ({ ...planned, id: "1" }),
      delete: () => {},
      ...handlers,
    }),
  ]);
  const sent = (value) => value && { identityData: wire(identity.schema, value) };
  const outcome = (reply, state, found) => ({
    errors: messages(reply.diagnostics),
    state: plain(schema, state),
    identity: plain(identity.schema, found?.identityData),
  });
  const change = (prior, planned) => ({
    typeName,
    priorState: wire(schema, prior),
    config: wire(schema, planned && { name: planned.name }),
    plannedState: wire(schema, planned),
  });
  return {
    service,
    async read(current) {
      const request = {
        typeName,
        currentState: wire(schema, saved),
        currentIdentity: sent(current),
      };
      const reply = await service.readResource(request);
      return outcome(reply, reply.newState, reply.newIdentity);
    },
    async plan(prior, planned, current) {
      const request = { ...change(prior, planned), priorIdentity: sent(current) };
      const reply = await service.planResourceChange(request);
      return outcome(reply, reply.plannedState, reply.plannedIdentity);
    },
    async apply(prior, planned, current) {
      const request = { ...change(prior, planned), plannedIdentity: sent(current) };
      const reply = await service.applyResourceChange(request);
      return outcome(reply, reply.newState, reply.newIdentity);
    },
    async import(given) {
      const reply = await service.importResourceState({ typeName, id: "", identity: sent(given) });
      const [found] = reply.importedResources ?? [];
      return outcome(reply, found?.state, found?.identity);
    },
  };
}

const failing = () => Promise.reject(new Error("No."));
const changed = (remedy: string) => [expect.stringMatching(`^Identity changed.*${remedy}`)];

test.each([
  { name: "another object is an error", found: "b", errors: changed("different object"), is: "a" },
  { name: "a mutable identity follows", found: "b", mutable: true, errors: [], is: "b" },
  { name: "another spelling is no change", found: "A", errors: [], is: "a" },
])("read: $name", async ({ found, mutable, errors, is }) => {
  const { read } = await thing({ ...byName, mutable }, { read: () => ({ id: "1", name: found }) });
  expect(await read({ name: "a" })).toMatchObject({ errors, identity: { name: is } });
});

test("an object that is gone takes its identity along", async () => {
  const { read } = await thing(byName, { read: () => null });
  expect(await read({ name: "a" })).toEqual({ errors: [], state: null, identity: null });
});

test("no failure erases it", async () => {
  const { read, apply } = await thing(byName, { read: failing, update: failing, delete: failing });
  const identity = { name: "a" };
  const kept = { errors: [expect.stringContaining("No.")], state: saved, identity };
  expect(await read(identity)).toEqual(kept);
  expect(await apply(saved, { id: unknown(), name: "A" }, identity)).toEqual(kept);
  expect(await apply(saved, null, undefined)).toEqual(kept);
});

test("an update that would change it fails in the plan, unless it is mutable", async () => {
  const change = [saved, { name: "b" }, { name: "a" }] as const;
  expect((await (await thing(byName)).plan(...change)).errors).toEqual(changed("requiresReplace"));
  const mutable = await thing({ ...byName, mutable: true });
  expect(await mutable.plan(...change)).toMatchObject({ errors: [], identity: { name: "a" } });
});

test("an update that changes it unforeseen is reported, and saved", async () => {
  const { apply } = await thing(byPath, { update: () => ({ id: "2", name: "b" }) });
  expect(await apply(saved, { id: unknown(), name: "b" }, { path: "1/a" })).toEqual({
    errors: changed("update"),
    state: { id: "2", name: "b" },
    identity: { path: "2/b" },
  });
});

test("a replacement does not inherit it", async () => {
  const { plan, apply } = await thing(byName);
  expect((await plan(null, { name: "b" }, { name: "a" })).identity).toBeNull();
  const created = await apply(null, { id: unknown(), name: "b" }, { name: "a" });
  expect(created).toMatchObject({ errors: [], identity: { name: "b" } });
});

test.each([
  { name: "enough", reached: { id: "1" }, identity: { path: "1/a" } },
  { name: "too little", reached: {}, identity: null },
])("a checkpoint with $name for from()", async ({ reached, identity }) => {
  const create = ({ checkpoint }) => checkpoint(reached) ?? failing();
  const { apply } = await thing(byPath, { create });
  expect(await apply(null, { id: unknown(), name: "a" })).toMatchObject({
    errors: [expect.stringContaining("No.")],
    identity,
  });
});

test("a wrong from() is reported, and the state is saved", async () => {
  const { apply } = await thing({ ...byPath, from: () => ({}) });
  expect(await apply(null, { id: unknown(), name: "a" })).toMatchObject({
    errors: [expect.stringContaining("gave no path")],
    state: saved,
  });
});

test("an import by identity goes through toState(), once the identity is valid", async () => {
  const resource = await thing(byPath, { import: "{id}" });
  expect(await resource.import({ path: "7/x" })).toEqual({
    errors: [],
    state: { id: "7", name: null },
    identity: { path: "7/x" },
  });
  expect((await resource.import({})).errors).toEqual([expect.stringContaining("path is required")]);
});

test("a blank identity is refused, as a blank id is", async () => {
  const resource = await thing(byName, { import: "{name}" });
  expect(await resource.import({ name: "" })).toMatchObject({
    errors: [expect.stringContaining("name is empty")],
    state: null,
  });
});

test("a refresh that cannot confirm a guess keeps it", async () => {
  const strict = defineProvider({ name: "test", schema: { a: s.string() }, configure: () => "c" });
  const identity = { ...byPath, from: (context) => ({ path: context.client }) };
  const handlers = { create: failing, read: () => saved, delete: failing };
  const definition = strict.resource("thing", { schema, identity, ...handlers });
  const service = await serviceOf(strict, [definition], wire({ a: s.string() }, { a: unknown() }));
  const guessed = Buffer.from('{"planwright:identity-guessed":true}');
  const reply = await service.readResource({
    typeName,
    currentState: wire(schema, saved),
    currentIdentity: { identityData: wire(byPath.schema, { path: "p" }) },
    private: guessed,
  });
  expect(plain(byPath.schema, reply.newIdentity?.identityData)).toEqual({ path: "p" });
  expect(reply.private).toEqual(guessed);
});

test("the read after an import may correct it, once", async () => {
  const names = ["canonical", "other"];
  const read = () => ({ id: "1", name: names.shift() });
  const { service } = await thing(byName, { import: "{name}", read });
  const [imported] = (await service.importResourceState({ typeName, id: "alias" }))
    .importedResources;
  const refresh = (currentState, currentIdentity, data) =>
    service.readResource({ typeName, currentState, currentIdentity, private: data });

  const first = await refresh(imported.state, imported.identity, imported.private);
  expect(first.diagnostics).toEqual([]);
  expect(plain(byName.schema, first.newIdentity.identityData)).toEqual({ name: "canonical" });
  const second = await refresh(first.newState, first.newIdentity, first.private);
  expect(messages(second.diagnostics)).toEqual(changed("different object"));
});

test("an identity from a newer provider is refused", async () => {
  const { service } = await thing(byName);
  const rawIdentity = { json: Buffer.from('{"name":"a"}') };
  const reply = await service.upgradeResourceIdentity({ typeName, version: 1n, rawIdentity });
  expect(messages(reply.diagnostics)).toEqual([expect.stringContaining("Upgrade the provider")]);
});
