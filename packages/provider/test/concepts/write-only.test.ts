import { expect, test } from "vitest";
import { s, unknown } from "../../src/index.ts";
import { createService } from "../../src/internal.ts";
import { provider } from "../harness.ts";
import { messages, wire } from "./support.ts";

const schema = { key: s.string().optional().writeOnly() };
const nothing = () => {};
const refused = [expect.stringContaining("1.11 or later")];

test.each([
  { name: "a variable that may be null passes", key: unknown(), planning: false, said: [] },
  { name: "a value is refused at once", key: "hunter22", planning: false, said: refused },
  { name: "null plans", key: null, planning: true, said: [] },
  { name: "what is unknown in the plan is refused", key: unknown(), planning: true, said: refused },
])("with a client too old for write-only values, $name", async ({ key, planning, said }) => {
  const thing = provider.resource("thing", {
    schema,
    create: nothing,
    read: nothing,
    delete: nothing,
  });
  const { service } = createService(provider, [thing]);
  const context = { signal: new AbortController().signal };
  if (planning) await service.configureProvider({ config: wire({}, {}) }, context);
  const request = { typeName: "test_thing", config: wire(schema, { key }) };
  const { diagnostics } = await service.validateResourceConfig(request, context);
  expect(messages(diagnostics)).toEqual(said);
});
