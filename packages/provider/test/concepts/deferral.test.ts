import { fileURLToPath } from "node:url";
import { tfplugin6 } from "@planwright/protocol";
import { expect, test } from "vitest";
import { s, unknown } from "../../src/index.ts";
import { launched, messages, plain, wire } from "./support.ts";

const { ABSENT_PREREQ, PROVIDER_CONFIG_UNKNOWN, RESOURCE_CONFIG_UNKNOWN } =
  tfplugin6.Deferred_Reason;
const schema = { id: s.string().computed(), name: s.string() };
const saved = { id: "1", name: "a" };
const anUnknown = expect.objectContaining({ kind: "unknown" });
const pending = { id: anUnknown, name: "a" };

const calls = [
  { rpc: "planResourceChange", valueIn: (reply) => reply.plannedState, value: pending },
  { rpc: "readResource", valueIn: (reply) => reply.newState, value: saved },
  { rpc: "readDataSource", valueIn: (reply) => reply.state, value: pending },
  { rpc: "openEphemeralResource", valueIn: (reply) => reply.result, value: pending },
  {
    rpc: "importResourceState",
    valueIn: (reply) => reply.importedResources[0].state,
    value: anUnknown,
  },
];

test("every call that can be deferred is, through gRPC", async () => {
  const service = await launched(fileURLToPath(new URL("deferring.ts", import.meta.url)));
  const configure = (url) =>
    service.configureProvider({ config: wire({ url: s.string() }, { url }) });
  const ask = (rpc: string, deferralAllowed: boolean, name: unknown = "a") =>
    service[rpc]({
      typeName: "later_thing",
      id: "1",
      config: wire(schema, { name }),
      currentState: wire(schema, saved),
      clientCapabilities: { deferralAllowed },
    });
  const expectAll = async (reason, said: string[]) => {
    for (const { rpc, valueIn, value } of calls) {
      const reply = await ask(rpc, true);
      expect([reply.deferred?.reason, messages(reply.diagnostics)], rpc).toEqual([reason, said]);
      expect(plain(schema, valueIn(reply)), rpc).toEqual(value);
    }
  };
  const planAction = () =>
    service.planAction({
      actionType: "later_thing",
      clientCapabilities: { deferralAllowed: true },
    });

  await configure(unknown());
  await expectAll(PROVIDER_CONFIG_UNKNOWN, []);
  expect((await planAction()).deferred.reason).toBe(PROVIDER_CONFIG_UNKNOWN);

  await configure("known");
  await expectAll(ABSENT_PREREQ, ["Ran"]);
  expect((await planAction()).deferred).toBeUndefined();
  const open = await ask("planResourceChange", true, unknown());
  expect(open.deferred.reason).toBe(RESOURCE_CONFIG_UNKNOWN);

  for (const { rpc } of calls) {
    const reply = await ask(rpc, false);
    expect([reply.deferred, messages(reply.diagnostics)], rpc).toEqual([
      undefined,
      ["Ran", expect.stringMatching(/not there yet.*cannot defer it/s)],
    ]);
  }
});
