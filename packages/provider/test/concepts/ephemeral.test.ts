import { expect, onTestFinished, test, vi } from "vitest";
import { s } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { messages, plain, serviceOf, wire } from "./support.ts";

const typeName = "test_lease";
const schema = { scope: s.string().default("read"), token: s.string().computed().sensitive() };
const opened = { result: { token: "hunter22" }, privateData: "first" };

async function lease(handlers = {}) {
  const closed: unknown[] = [];
  const service = await serviceOf(provider, [
    provider.ephemeralResource("lease", {
      schema,
      open: () => opened,
      close: ({ privateData }) => closed.push(privateData),
      ...handlers,
    }),
  ]);
  const reply = await service.openEphemeralResource({ typeName, config: wire(schema, {}) });
  return { service, reply, closed, request: { typeName, private: reply.private } };
}

test("close gets the latest private data, which never travels", async () => {
  const { service, reply, closed, request } = await lease({
    open: () => ({ ...opened, renewAt: new Date(1500) }),
    renew: ({ privateData }) => ({ privateData: `${privateData}+`, renewAt: new Date(3000) }),
  });
  expect(plain(schema, reply.result)).toEqual({ scope: "read", token: "hunter22" });
  expect(reply.renewAt).toEqual({ seconds: 1n, nanos: 500_000_000 });
  expect(Buffer.from(reply.private).toString()).not.toContain("first");
  expect((await service.renewEphemeralResource(request)).renewAt.seconds).toBe(3n);
  await service.renewEphemeralResource(request);
  await service.closeEphemeralResource(request);
  await service.closeEphemeralResource(request);
  expect(closed).toEqual(["first++"]);
  const late = await service.renewEphemeralResource(request);
  expect(messages(late.diagnostics)[0]).toContain("is not open");
});

test.each([
  { wrong: { result: {} }, said: "returned no value for token" },
  { wrong: { renewAt: new Date() }, said: "needs renew()" },
])("what opened with a fault is closed: $said", async ({ wrong, said }) => {
  const { reply, closed } = await lease({ open: () => ({ ...opened, ...wrong }) });
  expect(messages(reply.diagnostics)).toEqual([expect.stringContaining(said)]);
  expect(closed).toEqual(["first"]);
});

test("what Terraform left open is closed at exit", async () => {
  const { service, closed } = await lease();
  expect(closed).toEqual([]);
  await service.close();
  expect(closed).toEqual(["first"]);
});

test("what opens after Ctrl-C has given up on it is closed", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const close = vi.fn();
  const open = () => new Promise((resolve) => setTimeout(resolve, 6000, opened));
  const definition = provider.ephemeralResource("lease", { schema, open, close });
  const service = await serviceOf(provider, [definition]);
  const reply = service.openEphemeralResource({ typeName, config: wire(schema, {}) });
  await service.stopProvider();
  await vi.advanceTimersByTimeAsync(6000);
  expect(messages((await reply).diagnostics)[0]).toContain("Cancelled");
  expect(close.mock.calls).toMatchObject([[{ privateData: "first" }]]);
});

test("the result's secrets stay out of later messages", async () => {
  const refuse = () => Promise.reject(new Error("Bad token hunter22"));
  const { service, request } = await lease({ renew: refuse, close: refuse });
  for (const rpc of ["renewEphemeralResource", "closeEphemeralResource"]) {
    expect((await service[rpc](request)).diagnostics[0].detail).toBe("Bad token (sensitive value)");
  }
});
