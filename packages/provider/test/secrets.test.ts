import { testProvider } from "@planwright/testing";
import { expect, test } from "vitest";
import { defineProvider, s } from "../src/index.ts";
import { redactingLogger } from "../src/service/redacting-logger.ts";
import { Secrets } from "../src/service/secrets.ts";
import { errorsOf, managed } from "./harness.ts";

const secret = 'p@ss "wörd"/1';
const id = s.string().computed();

test.each([
  { name: "sensitive", attribute: s.string().sensitive(), value: secret },
  { name: "write-only", attribute: s.string().writeOnly(), value: secret },
  { name: "line-ended", attribute: s.string().sensitive(), value: `${secret}\n` },
  {
    name: "nested",
    attribute: s.list(s.object({ key: s.string().sensitive() })),
    value: [{ key: secret }],
  },
  { name: "dynamic", attribute: s.dynamic().sensitive(), value: { a: [secret] } },
])(
  "a $name value is removed from errors and warnings, however it is written",
  async ({ attribute, value }) => {
    const spellings = [secret, JSON.stringify(secret), encodeURIComponent(secret)].join(" ");
    const thing = await managed(
      { id, attribute },
      {
        create: ({ warn }) => {
          warn(secret);
          throw new Error(spellings);
        },
      },
    );
    expect(await errorsOf(thing.apply({ attribute: value }))).toMatchObject([
      { detail: '(sensitive value) "(sensitive value)" (sensitive value)' },
    ]);
    expect(thing.warnings).toMatchObject([{ summary: "(sensitive value)" }]);
  },
);

test("the provider's own secrets are removed from a resource's errors", async () => {
  const provider = defineProvider({
    name: "test",
    schema: { token: s.string().sensitive() },
    configure: ({ config }) => config,
  });
  const lookup = provider.dataSource("lookup", {
    schema: {},
    read: ({ client }) => Promise.reject(new Error(`Bad ${client.token}`)),
  });
  const running = await testProvider(provider, [lookup], { config: { token: secret } });
  expect(await errorsOf(running.read(lookup, {}))).toMatchObject([
    { detail: "Bad (sensitive value)" },
  ]);
});

test("a result that differs beside a secret gives the exact path, and no key of a sensitive map", async () => {
  const login = s.object({ user: s.string(), password: s.string().sensitive() });
  const thing = await managed(
    { id, login, keys: s.map(s.string()).sensitive() },
    {
      create: () => ({
        id: "1",
        login: { user: "other", password: secret },
        keys: { hidden: "b" },
      }),
    },
  );
  const errors = await errorsOf(
    thing.apply({ login: { user: "me", password: secret }, keys: { hidden: "a1b2" } }),
  );
  expect(errors.map(({ path }) => path)).toEqual(["login.user", "keys"]);
  expect(JSON.stringify(errors)).not.toMatch(/hidden|p@ss/);
});

test("private data refuses a write-only value", async () => {
  const thing = await managed(
    { id, password: s.string().writeOnly() },
    {
      create: ({ config, privateData }) => {
        privateData.set("last", { password: config.password });
        return { id: "1" };
      },
    },
  );
  expect(await errorsOf(thing.apply({ password: secret }))).toMatchObject([
    { detail: expect.stringContaining("cannot hold a write-only value") },
  ]);
});

test("the log hides secrets in messages and at any depth of a field, and a short one only as a word", () => {
  const lines = [];
  const secrets = new Secrets();
  secrets.add(s.list(s.string()).sensitive().node, {
    kind: "list",
    elements: [secret, "on", "4711"],
  });
  const base = { enabled: () => true, info: (...line) => lines.push(line) };
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  redactingLogger(base as never, secrets)
    .with({ pin: 4711 })
    .info("only on", { deep: [{ error: new Error(secret) }], loop, map: new Map([["a", secret]]) });
  expect(lines).toEqual([
    [
      "only (sensitive value)",
      {
        pin: "(sensitive value)",
        deep: [{ error: "(sensitive value)" }],
        loop: { self: "(omitted)" },
        map: [["a", "(sensitive value)"]],
      },
    ],
  ]);
});
