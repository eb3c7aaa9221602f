import { expect, test } from "vitest";
import { s } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { collected, messages, plain, serviceOf, wire } from "./support.ts";

const typeName = "test_thing";
const identity = { id: s.string() };
const schema = {
  id: s.string().computed(),
  size: s.int().default(1),
  zone: s.string().optional().computed(),
  old_zone: s.string().optional().computed().deprecated("Use zone."),
  key: s.string().optional().sensitive(),
  pool: s.list(
    s.block({ name: s.string(), port: s.int().default(443), id: s.string().computed() }),
  ),
  limits: s.object({ cpu: s.int().default(2), seen: s.int().computed().nullable() }).default({}),
};

function serving(list, options = {}) {
  const thing = provider.resource("thing", {
    schema,
    identity: { schema: identity },
    import: "{id}",
    create: ({ planned }) => planned,
    read: ({ state }) => (state.id === "gone" ? null : { id: state.id, size: 9 }),
    delete: () => {},
    ...options,
  });
  const filter = { prefix: s.string().default("p") };
  return serviceOf(provider, [thing, provider.listResource(thing, { schema: filter, list })]);
}

async function listed(list, request = {}, options = {}) {
  const service = await serving(list, options);
  const events = await collected(service.listResource({ typeName, limit: 100n, ...request }));
  return events.map((event) => ({
    name: event.displayName,
    id: plain(identity, event.identity?.identityData)?.id,
    size: plain(schema, event.resourceObject)?.size,
    said: messages(event.diagnostic).join() || undefined,
  }));
}

const item = (id: string) => ({ displayName: id, identity: { id } });

test("an endless iterator is closed at the limit, and asked for no more", async () => {
  const seen = [];
  async function* list({ config, limit }) {
    try {
      for (let count = 1; ; count++) yield item(`${config.prefix}${seen.push(count)}/${limit}`);
    } finally {
      seen.push("closed");
    }
  }
  expect((await listed(list, { limit: 2n })).map(({ id }) => id)).toEqual(["p1/2", "p2/2"]);
  expect(seen).toEqual([1, 2, "closed"]);
});

test("it has closed by the time that the last item is sent", async () => {
  const service = await serving(async function* ({ warn }) {
    try {
      for (;;) yield item("a");
    } finally {
      warn("Closed");
    }
  });
  const { value } = await service.listResource({ typeName, limit: 1n }).next();
  expect([value.displayName, ...messages(value.diagnostic)]).toEqual(["a", "Closed"]);
});

test("it is closed when the client hangs up", async () => {
  let closed = false;
  const service = await serving(async function* () {
    try {
      for (;;) yield item("a");
    } finally {
      closed = true;
    }
  });
  const hangUp = new AbortController();
  const stream = service.listResource({ typeName, limit: 100n }, hangUp.signal);
  await stream.next();
  hangUp.abort();
  expect(messages((await stream.next()).value.diagnostic)[0]).toContain("Cancelled");
  expect(closed).toBe(true);
});

test("attributes come from the item or from read, and only on request", async () => {
  const list = () => [{ displayName: "a", state: { id: "a", size: 3 } }, item("gone"), item("b")];
  expect(await listed(list, { includeResourceObject: true })).toEqual([
    { name: "a", id: "a", size: 3 },
    { name: "b", id: "b", size: 9 },
  ]);
  expect(await listed(list)).toEqual(["a", "gone", "b"].map((id) => ({ name: id, id })));
});

test("the resource's read timeout holds for each item", async () => {
  const read = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
  const options = { read, timeouts: { read: "1ms" } };
  expect(await listed(() => [item("a")], { includeResourceObject: true }, options)).toEqual([
    { said: expect.stringContaining("The read did not finish in 1ms") },
  ]);
});

test("warnings travel with the items, an error ends them, and no secret shows", async () => {
  async function* list({ warn }) {
    warn("Slow");
    yield { displayName: "with hunter22", state: { id: "a", key: "hunter22" } };
    throw new Error("Lost hunter22");
  }
  expect(await listed(list)).toEqual([
    { name: "with (sensitive value)", id: "a", said: "Slow" },
    { said: "Listing test_thing failed: Lost (sensitive value)" },
  ]);
});

test.each([
  { given: { id: "a" }, said: "must yield { displayName, state }" },
  { given: { displayName: "a", state: { size: 1 } }, said: "gave no id" },
  { given: { displayName: "a", identity: { id: 1 } }, said: "expected a string" },
])("a wrong item is reported: $said", async ({ given, said }) => {
  expect(await listed(() => [given])).toEqual([{ said: expect.stringContaining(said) }]);
});

async function generated(options = {}) {
  const service = await serving(() => [], options);
  const state = wire(schema, {
    id: "1",
    size: 1,
    zone: "z",
    old_zone: "z",
    pool: [
      { name: "a", port: 443, id: "2" },
      { name: "b", port: 80, id: "3" },
    ],
    limits: { cpu: 2, seen: 5 },
  });
  return plain(schema, (await service.generateResourceConfig({ typeName, state })).config);
}

test("generated configuration has no computed-only or default value, at any depth", async () => {
  expect(await generated()).toEqual({
    id: null,
    size: null,
    zone: "z",
    old_zone: null,
    key: null,
    pool: [
      { name: "a", port: null, id: null },
      { name: "b", port: 80, id: null },
    ],
    limits: null,
  });
});

test("the author has the last word on it", async () => {
  const generateConfig = ({ config, state }) => ({ ...config, zone: undefined, size: state.size });
  expect(await generated({ generateConfig })).toMatchObject({
    size: 1,
    zone: null,
    pool: [{}, {}],
  });
});
