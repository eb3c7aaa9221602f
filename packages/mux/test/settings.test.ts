import { defineProvider, s } from "@planwright/provider";
import { createService } from "@planwright/provider/internal";
import { encodeMsgpack } from "@planwright/types";
import { expect, test, vi } from "vitest";
import { passThrough } from "../src/index.ts";

// No TypeScript provider speaks protocol 5. The migration suite runs this against Go.
const child = vi.hoisted(() => ({ calls: [], reply: undefined }));
vi.mock("../src/start.ts", () => ({
  start: async () => ({
    plugin: { exited: new Promise(() => {}) },
    service: new Proxy(
      {},
      { get: (_target, rpc) => async () => child.calls.push(rpc) && child.reply },
    ),
  }),
}));

const type = { kind: "object", attributes: { host: { kind: "string" }, port: { kind: "number" } } };
const wire = (entries) => ({ msgpack: encodeMsgpack({ kind: "object", entries }, type) });

async function configure(written, reply) {
  Object.assign(child, { calls: [], reply: { diagnostics: [], ...reply } });
  let seen: unknown;
  const provider = defineProvider({
    name: "acme",
    schema: { host: s.string().optional(), port: s.int().default(5432) },
    configure({ config }) {
      seen = config;
    },
  });
  const ported = provider.dataSource("new", { schema: {}, read: () => ({}) });
  const { service } = createService(provider, [ported, passThrough({ executable: "old" })]);
  const context = { signal: new AbortController().signal };
  const { diagnostics } = await service.configureProvider({ config: wire(written) }, context);
  return { seen, diagnostics, calls: child.calls };
}

test("the old provider's default wins over the port's, and it does not log in for that", async () => {
  const preparedConfig = wire({ host: "rewritten", port: 55432 });
  expect(await configure({ host: "db", port: null }, { preparedConfig })).toEqual({
    seen: { host: "db", port: 55432 },
    diagnostics: [],
    calls: ["validateProviderConfig"],
  });
});

test("the port keeps its own default where the old provider reports none", async () => {
  const written = { host: null, port: null };
  for (const reply of [{}, { preparedConfig: wire(written) }]) {
    expect((await configure(written, reply)).seen).toEqual({ port: 5432 });
  }
});

test("a default that the old provider cannot settle fails the run", async () => {
  const diagnostics = [{ severity: 1, summary: 'error setting default for "port"' }];
  const result = await configure({ host: "db", port: null }, { diagnostics });
  expect(result).toMatchObject({ seen: undefined, diagnostics });
});

test("a block that leaves nothing out starts no child", async () => {
  expect((await configure({ host: "db", port: 1 }, {})).calls).toEqual([]);
});
