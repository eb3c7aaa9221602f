import { expect, test } from "vitest";
import { s } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { collected, messages, serviceOf, wire } from "./support.ts";

const at = { typeName: "test_store", stateId: "default" };
const schema = { key: s.string().sensitive() };

async function store(handlers = {}) {
  const nothing = () => {};
  const required = { read: nothing, write: nothing, list: nothing, delete: nothing };
  const service = await serviceOf(provider, [
    provider.stateStore("store", { schema, ...required, ...handlers }),
  ]);
  const configure = (chunkSize?: bigint) =>
    service.configureStateStore({
      ...at,
      config: wire(schema, { key: "hunter22" }),
      capabilities: { chunkSize },
    });
  return { service, configure };
}

test("it must be configured first, and bounds the chunk size", async () => {
  const { service, configure } = await store();
  expect(messages((await service.deleteState(at)).diagnostics)[0]).toContain("not configured");
  expect((await configure(0n)).capabilities.chunkSize).toBe(8n << 20n);
  expect((await configure(1n << 40n)).capabilities.chunkSize).toBe(128n << 20n);
  expect(await service.lockState(at)).toEqual({ lockId: "", diagnostics: [] });
});

test.each([
  { read: () => {}, said: "must return a Uint8Array, or null" },
  { read: ({ config }) => Promise.reject(new Error(config.key)), said: ": (sensitive value)" },
])("a failed read is never an empty state: $said", async ({ read, said }) => {
  const { service, configure } = await store({ read });
  await configure();
  const chunks = await collected(service.readStateBytes(at));
  expect(chunks.map(({ diagnostics }) => messages(diagnostics))).toEqual([
    [expect.stringContaining(said)],
  ]);
});

test("a warning from read travels with the state, in a chunk that has a range", async () => {
  const { service, configure } = await store({
    read: ({ warn }) => {
      warn("Old format");
      return Buffer.from("abc");
    },
  });
  await configure(2n);
  expect(await collected(service.readStateBytes(at))).toMatchObject([
    { range: { start: 0n, end: 1n }, totalLength: 3n, diagnostics: [{ summary: "Old format" }] },
    { range: { start: 2n, end: 2n }, totalLength: 3n, diagnostics: [] },
  ]);
});

test("Ctrl-C does not abort a write", async () => {
  const written: unknown[] = [];
  const { service, configure } = await store({
    write: async ({ bytes, signal }) => {
      await service.stopProvider();
      written.push(bytes.toString(), signal.aborted);
    },
  });
  await configure();
  await service.writeStateBytes([{ meta: at, bytes: Buffer.from("{}"), totalLength: 2n }]);
  expect(written).toEqual(["{}", false]);
});
