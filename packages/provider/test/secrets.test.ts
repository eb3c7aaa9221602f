import { generateKeyPairSync } from "node:crypto";
import { inspect } from "node:util";
import { testProvider } from "@planwright/testing";
import { expect, test } from "vitest";
import { defineProvider, markSensitive, s } from "../src/index.ts";
import { hideSecrets } from "../src/secrets/log-filter.ts";
import { Secrets } from "../src/secrets/secrets.ts";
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

const HIDDEN = "(sensitive value)";
const awkward = 'a&b/c <d> "é" 100%+x\\y';
const pem = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({
  type: "pkcs8",
  format: "pem",
});
const hex = (character) => character.charCodeAt(0).toString(16).padStart(4, "0");
const inPassword = (password) => Object.assign(new URL("https://u@h/"), { password }).href;

test.each([
  {
    as: "Go's JSON",
    echo: (it) => JSON.stringify(it).replace(/[&<>]/g, (each) => `\\u${hex(each)}`),
    shown: `"${HIDDEN}"`,
  },
  {
    as: "PHP's JSON",
    echo: (it) => JSON.stringify(it).replaceAll("/", "\\/").replace("é", "\\u00e9"),
    shown: `"${HIDDEN}"`,
  },
  { as: "a query", echo: (it) => new URL(`https://h/?k=${it}`).search, shown: `?k=${HIDDEN}` },
  { as: "a path", echo: (it) => new URL(`https://h/${it}`).href, shown: `https://h/${HIDDEN}` },
  { as: "a form", echo: (k) => String(new URLSearchParams({ k })), shown: `k=${HIDDEN}` },
  { as: "encodeURI", echo: encodeURI, shown: HIDDEN },
  { as: "url.password", echo: inPassword, shown: `https://u:${HIDDEN}@h/` },
  {
    as: "JSON inside JSON",
    echo: (it) => JSON.stringify(JSON.stringify({ it })),
    shown: `"{\\"it\\":\\"${HIDDEN}\\"}"`,
  },
  { as: "base64", echo: (it) => Buffer.from(it).toString("base64"), shown: HIDDEN },
  { as: "an inspected PEM", value: pem, echo: (it) => inspect([it]), shown: `[\n  '${HIDDEN}'\n]` },
])("an error that echoes a secret as $as hides it", async ({ value = awkward, echo, shown }) => {
  const thing = await managed(
    { id, nested: s.map(s.object({ key: s.string().sensitive() })) },
    { create: () => Promise.reject(new Error(echo(value))) },
  );
  expect(await errorsOf(thing.apply({ nested: { a: { key: value } } }))).toMatchObject([
    { detail: shown },
  ]);
});

test("commonplace values in a sensitive map leave a message readable", async () => {
  const message = "127.0.0.1:8080 answered true to 1 of 2 requests for";
  const thing = await managed(
    { id, env: s.map(s.string()).sensitive() },
    { create: () => Promise.reject(new Error(`${message} hunter22`)) },
  );
  const env = { DEBUG: "1", TLS: "true", PART: "127", PASSWORD: "hunter22" };
  expect(await errorsOf(thing.apply({ env }))).toMatchObject([{ detail: `${message} ${HIDDEN}` }]);
});

test("an error hides a secret that the API has just issued, and one that the author marked", async () => {
  const thing = await managed(
    { id, client_secret: s.string().computed().sensitive() },
    {
      create: () => {
        const { cookie } = markSensitive({ cookie: "c00k1e-value" });
        throw new Error(`${JSON.stringify({ id: "7", clientSecret: "fresh" })} with ${cookie}`);
      },
    },
  );
  expect(await errorsOf(thing.apply({}))).toMatchObject([
    { detail: `{"id":"7","clientSecret":"${HIDDEN}"} with ${HIDDEN}` },
  ]);
});

test("the log hides secrets in messages and at any depth of a field, and a short one only as a word", () => {
  const elements = [secret, "hour", "4711"];
  new Secrets().add(s.list(s.string()).sensitive().node, { kind: "list", elements });
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  expect(hideSecrets.field("@message", "hourly, each hour")).toBe(`hourly, each ${HIDDEN}`);
  const deep = [{ error: new Error(secret) }];
  expect(
    hideSecrets.field("all", { pin: 4711, deep, loop, map: new Map([["a", secret]]) }),
  ).toEqual({
    pin: HIDDEN,
    deep: [{ error: HIDDEN }],
    loop: { self: "(omitted)" },
    map: [["a", HIDDEN]],
  });
});
