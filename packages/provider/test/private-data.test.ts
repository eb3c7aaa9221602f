import { expect, test } from "vitest";
import { s } from "../src/index.ts";
import { messages, plain, serviceOf, wire } from "./concepts/support.ts";
import { provider } from "./harness.ts";

const schema = {
  id: s.string().optional(),
  password: s.string().optional().writeOnly(),
  login: s.object({ pin: s.string().writeOnly() }).optional(),
};
const text = (bytes) => Buffer.from(bytes).toString();

function serviceWith(options) {
  const handlers = { create: () => ({}), read: () => null, delete: () => {} };
  return serviceOf(provider, [provider.resource("thing", { schema, ...handlers, ...options })]);
}

async function createdWith(config, key, value) {
  const service = await serviceWith({
    create: ({ privateData }) => {
      privateData.set(key, value);
      return { id: "1" };
    },
  });
  const reply = await service.applyResourceChange({
    typeName: "test_thing",
    config: wire(schema, { id: "1", ...config }),
    plannedState: wire(schema, { id: "1" }),
  });
  expect(plain(schema, reply.newState).id).toBe("1");
  return { stored: text(reply.private), errors: messages(reply.diagnostics) };
}

test.each([
  { password: "1234", key: "etag", value: "W/9912345" },
  { password: "password", key: "password_sha256", value: "5e88" },
  { password: "true", key: "rotated", value: true },
])("$key is kept beside the write-only value $password", async ({ password, key, value }) => {
  expect(await createdWith({ password }, key, value)).toEqual({
    stored: JSON.stringify({ [key]: value }),
    errors: [],
  });
});

test.each([
  { config: { password: "1234" }, key: "last", value: 1234 },
  { config: { password: 'p@ss "w"' }, key: "last", value: [JSON.stringify({ it: 'p@ss "w"' })] },
  { config: { password: "hunter22" }, key: "used-hunter22", value: true },
  { config: { login: { pin: "4711" } }, key: "url", value: "https://h/?pin=4711" },
])("a leak of $config is refused, and the object is saved", async ({ config, key, value }) => {
  const { stored, errors } = await createdWith(config, key, value);
  expect(stored).toBe("");
  expect(errors).toContainEqual(expect.stringContaining("cannot hold a write-only value"));
});

const fromFramework = '{"etag":"eyJ2IjoxfQ==",".import_before_read":"dHJ1ZQ=="}';

test.each([
  { format: "framework", stored: fromFramework, etag: { v: 1 }, added: '"seen":"WzJd"' },
  { format: undefined, stored: fromFramework, etag: "eyJ2IjoxfQ==", added: '"seen":[2]' },
])("in the format $format, get gives $etag", async ({ format, stored, etag, added }) => {
  const got: unknown[] = [];
  const service = await serviceWith({
    privateDataFormat: format,
    read: ({ state, privateData }) => {
      got.push(privateData.get("etag"));
      privateData.set("seen", [2]);
      return state;
    },
  });
  const reply = await service.readResource({
    typeName: "test_thing",
    currentState: wire(schema, { id: "1" }),
    private: Buffer.from(stored),
  });
  expect(got).toEqual([etag]);
  expect(text(reply.private)).toBe(`${stored.slice(0, -1)},${added}}`);
});

test("an unknown format is refused", () => {
  expect(() => serviceWith({ privateDataFormat: "go" })).toThrow('"json" or "framework"');
});
