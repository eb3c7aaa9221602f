import { describe, expect, test } from "vitest";
import { s, useStateForUnknown } from "../../src/index.ts";
import { errorsOf, managed } from "../harness.ts";
import { id, placed, places } from "./support.ts";

const name = s.string();
const secret = s.string().computed().sensitive().unreadable();

describe.each([
  { kind: "list", collection: s.list },
  { kind: "set", collection: s.set },
])("secrets in a $kind without a key", ({ collection }) => {
  const [a, b, c] = ["a", "b", "c"].map((name) => ({ name, scope: "read" }));
  const start = async (issued = secret) => {
    const server = { keys: [] };
    const write = ({ planned }) => {
      const known = server.keys.map((key) => key.name);
      server.keys = planned.keys.map(({ name, scope }) => ({ name, scope }));
      const keys = server.keys.map((key) =>
        known.includes(key.name) ? key : { ...key, secret: `of ${key.name}` },
      );
      return { id: "1", keys };
    };
    const thing = await managed(
      { id, keys: collection(s.object({ name, scope: s.string(), secret: issued })) },
      { create: write, update: write, read: () => ({ id: "1", keys: server.keys }) },
    );
    await thing.apply({ keys: [a, b] });
    const secrets = () => Object.fromEntries(thing.state.keys.map((key) => [key.name, key.secret]));
    return { server, thing, secrets };
  };

  test.each([
    { edit: "a removal", keys: [b] },
    { edit: "a swap", keys: [b, a] },
    { edit: "an insertion", keys: [c, a, b] },
    { edit: "an edit", keys: [{ ...a, scope: "write" }, b] },
    { edit: "an edit and a removal", keys: [{ ...b, scope: "write" }] },
  ])("follow their elements through $edit, by the user or the API", async ({ keys }) => {
    const own = (key) => [key.name, `of ${key.name}`];
    const edited = await start();
    await edited.thing.apply({ keys });
    expect(edited.secrets()).toEqual(Object.fromEntries(keys.map(own)));

    const drifted = await start();
    drifted.server.keys = keys;
    await drifted.thing.refresh();
    expect(drifted.secrets()).toEqual(
      Object.fromEntries(keys.map((key) => (key === c ? ["c", null] : own(key)))),
    );
  });

  test("never take another element's secret from a plan that kept it", async () => {
    const { thing, secrets } = await start(secret.plan(useStateForUnknown()));
    await thing.apply({ keys: [b] }).catch((error) => expect(error.message).toMatch(/it moved/));
    expect(secrets()).toEqual({ b: "of b" });
  });
});

test("elements that differ only in a password keep their places", async () => {
  const users = s.list(s.object({ name, password: s.string().unreadable() }));
  const reply = () => ({ id: "1", users: [{ name: "a" }, { name: "a" }] });
  const thing = await managed({ id, users }, { create: reply, read: reply });
  const config = { users: ["2", "1"].map((password) => ({ name: "a", password })) };
  expect(await thing.apply(config)).toMatchObject(config);
});

describe.each(places)("$name", (place) => {
  test.each([undefined, null])("a secret outlives a parent that comes back as %s", async (gone) => {
    const credentials = s.object({ user: s.string().computed(), secret }).computed().nullable();
    const issued = { user: "u", secret: "once" };
    const reply = ({ planned, state = planned }) => ({ name: state.name, credentials: gone });
    const it = await placed(
      place,
      { name, credentials },
      { create: () => ({ name: "a", credentials: issued }), read: reply, update: reply },
    );
    await it.apply({ name: "a" });
    await it.apply({ name: "b" });
    expect(it.state()).toMatchObject({ name: "b", credentials: issued });
  });

  const first = "sk_live_9f8e7dcd";
  test.each([
    ...["[REDACTED]", "<redacted>", "(hidden)", "xxxxxxxx", "●●●●", "sk_live_**cd", "XXXXXXcd"].map(
      (given) => ({ given, saved: first }),
    ),
    ...["sk_live_1**2abcd", "hidden", "xx1"].map((given) => ({ given, saved: given })),
  ])("an update that gives $given saves $saved", async ({ given, saved }) => {
    const it = await placed(
      place,
      { name, secret },
      {
        create: () => ({ name: "a", secret: first }),
        update: () => ({ name: "b", secret: given }),
      },
    );
    await it.apply({ name: "a" });
    await it.apply({ name: "b" });
    expect(it.state().secret).toBe(saved);
  });
});

test("a member of secret JSON text is hidden", async () => {
  const create = ({ planned }) => {
    throw new Error(`bad password ${JSON.parse(planned.settings).auth.password}`);
  };
  const thing = await managed({ id, settings: s.string().sensitive() }, { create });
  const settings = JSON.stringify({ auth: { password: "hunter2222" } });
  expect(await errorsOf(thing.apply({ settings }))).toMatchObject([
    { detail: expect.stringContaining("bad password (sensitive value)") },
  ]);
});
