import { legacyProvider, legacyResource, TypeInt } from "@planwright/legacy";
import { createService } from "@planwright/provider/internal";
import { expect, test } from "vitest";
import { missingUpgraders } from "../src/commands/check/upgraders.ts";

const string = { kind: "string" };
const schemaAt = (version, type) => ({
  identities: {},
  resources: { acme_thing: { version, members: { size: { kind: "attribute", type } } } },
});
const isMissing = async (service, oldType = string) =>
  (await missingUpgraders(service, schemaAt(0, oldType), schemaAt(1, { kind: "number" }))).length >
  0;

function onShim(upgrade) {
  const provider = legacyProvider({ name: "acme" });
  const type = { kind: "object", attributes: { id: string, size: string } };
  const thing = legacyResource(provider, "thing", {
    schema: { size: { type: TypeInt, required: true, forceNew: true } },
    schemaVersion: 1,
    stateUpgraders: upgrade ? [{ version: 0, type, upgrade }] : [],
    create() {},
    read() {},
    delete() {},
  });
  const { service } = createService(provider, [thing]);
  const context = { signal: new AbortController().signal };
  return { upgradeResourceState: (request) => service.upgradeResourceState(request, context) };
}

test.each([
  { name: "no upgrader", missing: true },
  { name: "no upgrader, and no need of one", oldType: { kind: "number" }, missing: false },
  { name: "an upgrader", upgrade: (_, { size }) => ({ size: size.length }), missing: false },
  { name: "a choosy upgrader", upgrade: (_, { size }) => new URL(size), missing: false },
])("a shim resource with $name", async ({ upgrade, oldType, missing }) => {
  expect(await isMissing(onShim(upgrade), oldType)).toBe(missing);
});

test.each([
  { detail: "… was expecting an implementation for version 0 upgrade.", missing: true },
  { detail: "The child has exited.", missing: false },
])("a mux child that always says: $detail", async ({ detail, missing }) => {
  const diagnostics = [{ severity: 1, summary: "Failed", detail }];
  expect(await isMissing({ upgradeResourceState: async () => ({ diagnostics }) })).toBe(missing);
});
