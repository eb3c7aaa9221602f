import { randomUUID } from "node:crypto";
import { createClient } from "@planwright/rest";
import { expect, test } from "vitest";
import { required, string, strings, thing, things } from "../../rest/test/things.ts";
import { learnResource } from "../src/commands/openapi/learn/experiments.ts";
import { Mutations } from "../src/commands/openapi/learn/mutations.ts";
import { reportOf } from "../src/commands/openapi/learn/report.ts";
import { Sandbox, Subject } from "../src/commands/openapi/learn/sandbox.ts";

const stranger = { id: 500, name: "stranger", note: "theirs" };
const computed = { ...string, mode: "computed" };
const refuse = [400, { message: "Bad request" }];
const named = { create: "POST /things/{id}", update: "POST /things/{id}" };

async function learn(
  { habits = {}, attributes, rest, config, otherUpdates = [], others = [] },
  onProgress = () => {},
) {
  const api = await things({ ...habits, defaults: { note: "usual", ...habits.defaults } });
  api.objects.set("500", { ...stranger });
  const sandbox = new Sandbox(createClient({ endpoint: api.endpoint }));
  const subject = new Subject(sandbox, "thing", thing({ note: string, ...attributes }, rest));
  const example = { name: "first", note: "text", ...config };
  const outcomes = await learnResource(subject, {
    config: example,
    others,
    otherUpdates,
    report: () => onProgress(sandbox),
  }).catch((error) => error);
  expect(await sandbox.cleanUp()).toEqual([]);
  expect(api.objects.get("500")).toEqual(stranger);
  return { outcomes, facts: subject.facts, api };
}

test.each([
  { habit: "a default", facts: { attributes: { note: { default: "usual" } } } },
  {
    habit:
      "an envelope beside keys that are also fields, one POST that answers 204, gone as 400, and seconds",
    attributes: { id: required, ttl: string },
    config: { id: "mine", ttl: "1h" },
    rest: named,
    habits: {
      named: true,
      wrap: (data) => ({ name: "", ttl: 0, data }),
      show: (object) => ({ ...object, ttl: (Number.parseInt(object.ttl, 10) || 0) * 3600 }),
      POST: ({ usual }) => usual() && [204],
      missing: (id) => [400, { errors: [`No engine is mounted at ${id}/`] }],
    },
    facts: { envelope: "data", gone: [{ status: 400, includes: "No engine is mounted at" }] },
  },
  {
    habit: "gone as an empty list",
    habits: { missing: () => [200, []] },
    facts: { gone: ["empty"] },
  },
  {
    habit: "gone as another object, with no id",
    habits: { missing: () => [200, { name: "built in" }] },
    facts: { gone: [{ at: "id", equals: null }] },
  },
  {
    habit: "gone as an object of zero values",
    habits: { missing: () => [200, { id: 0, name: "" }] },
    facts: { gone: [{ at: "id", equals: 0 }] },
  },
  {
    habit: "a soft delete",
    habits: { DELETE: ({ old }) => Object.assign(old, { deleted: true }) && [204] },
    facts: { gone: [{ at: "deleted", equals: true }] },
    keepsObjects: true,
  },
  {
    habit: "an id under another name, beside a stranger's",
    habits: { POST: ({ usual }) => [200, { ownerId: 500, thingId: usual()[1].id }] },
    facts: { attributes: { id: { createdAs: "thingId" } } },
  },
  {
    habit: "a URL that takes another field than the id",
    attributes: { number: { type: "int", mode: "computed" } },
    habits: { key: "number", store: (object) => ({ number: object.id + 40, ...object }) },
    facts: { read: { params: { id: "number" } }, delete: { params: { id: "number" } } },
  },
  {
    habit: "a second create that gives the old object",
    habits: {
      POST: ({ body, objects }) =>
        [...objects.values()].filter(({ name }) => name === body.name).map((old) => [200, old])[0],
    },
    facts: { create: { existing: 200 } },
  },
  {
    habit: "fields that return under another name, respelt, masked, constant or never",
    attributes: {
      value: string,
      path: string,
      region: string,
      masked: string,
      level: string,
      seed: string,
    },
    config: { value: "hello", region: "north", masked: "hush", level: "write", seed: "seed" },
    habits: {
      show: ({ value, seed, ...object }) => ({
        ...object,
        data: value,
        region: object.region && `zone-${object.region}`,
        masked: "***",
        level: "none",
      }),
    },
    facts: {
      attributes: {
        value: { readAs: "data" },
        region: { respelled: true },
        masked: { unreadable: true },
        level: { unreadable: true },
        seed: { unreadable: true },
      },
    },
  },
  {
    habit: "an update that calls a field by another name",
    attributes: { title: string },
    rest: {
      create: { request: "POST /things", fields: ["name", "note"] },
      update: { request: "PATCH /things/{id}", fields: ["title", "note"] },
    },
    habits: { store: ({ title, ...object }) => ({ ...object, name: title ?? object.name }) },
    facts: { attributes: { name: { updateAs: "title" } } },
  },
  {
    habit: "an update that needs fields documented as optional",
    attributes: { slots: { type: "int" }, other: string },
    habits: {
      defaults: { slots: 0, other: "o" },
      PATCH: ({ body }) => ("slots" in body ? undefined : refuse),
    },
    facts: { update: { required: ["slots"] } },
  },
  {
    habit: "an update that takes one field",
    habits: { PATCH: ({ body }) => (Object.keys(body).length === 1 ? undefined : refuse) },
    facts: { update: { send: "each" } },
  },
  {
    habit: "an update that clears what it leaves out",
    attributes: { mode: string },
    habits: {
      defaults: { mode: "safe" },
      store: (object, old, body) => (old ? { ...object, mode: body.mode ?? "" } : object),
    },
    facts: { update: { required: ["mode"] } },
  },
  {
    habit: "an update that ignores a field",
    habits: { store: (object, old) => ({ ...object, name: old?.name ?? object.name }) },
    facts: { attributes: { name: { replace: true } } },
  },
  {
    habit: "an update that needs a field which it cannot change",
    attributes: { alias: string },
    config: { alias: "short" },
    habits: {
      PATCH: ({ body, old }) =>
        body.alias === old.alias ? undefined : [400, { message: "Cannot change the alias" }],
    },
    facts: { attributes: { alias: { replace: true } }, update: { required: ["alias"] } },
  },
  {
    habit: "an update that needs a field even at its default",
    attributes: { open: { type: "bool" } },
    config: { open: true },
    habits: {
      defaults: { open: false },
      PATCH: ({ body }) => ("open" in body ? undefined : refuse),
    },
    facts: { update: { required: ["open"] } },
  },
  {
    habit: "an empty object under every free name",
    attributes: { id: required, entries: strings },
    config: { id: "mine", entries: ["one"] },
    rest: named,
    habits: { named: true, missing: (id) => [200, { id, entries: [] }] },
    facts: { gone: [{ at: "entries", equals: [] }], attributes: { entries: { mode: "required" } } },
  },
  {
    habit: "a field that the document has only in replies",
    attributes: { icon: computed },
    config: { icon: "star" },
    rest: { update: { request: "PATCH /things/{id}", fields: ["name", "note"] } },
    facts: {
      attributes: { icon: { mode: "optional" } },
      update: { fields: ["name", "note", "icon"] },
    },
  },
  {
    habit: "a rename that changes the id",
    attributes: { id: computed },
    habits: { store: (object) => ({ ...object, id: `slug-${object.name}` }) },
    facts: { attributes: { id: { changesWith: ["name"] } } },
  },
  {
    habit: "stable values, and a secret that each update issues again",
    attributes: { url: computed, kind: computed, updated_at: computed, code: computed },
    habits: {
      show: (object, method) => ({
        ...object,
        url: `/${object.name}`,
        kind: "k",
        updated_at: "now",
        code: method === "GET" ? "" : "hush-0123456789abcdef",
      }),
    },
    facts: {
      attributes: {
        url: { changesWith: ["name"] },
        kind: { stable: true },
        code: { unreadable: true, sensitive: true },
      },
    },
  },
  {
    habit: "a number that only null unsets",
    attributes: { limit: { type: "int" } },
    config: { limit: 3 },
    habits: { PATCH: ({ body }) => (body.limit === 0 ? [409] : undefined) },
    facts: { attributes: { limit: { reset: { to: null } } } },
  },
  {
    habit: "an id that only the list has",
    rest: { list: "GET /things" },
    habits: { POST: ({ usual }) => usual() && [201, { message: "Created" }] },
    facts: { create: { findBy: ["name"] } },
  },
  {
    habit: "a rename that changes the id, and answers 204",
    attributes: { id: computed },
    habits: {
      store: (object) => ({ ...object, id: object.name }),
      PATCH: ({ usual }) => usual() && [204],
    },
    facts: { attributes: { id: { changesWith: ["name"] } } },
  },
  {
    habit: "that the other operation is the update",
    rest: { update: "PUT /things/{id}" },
    otherUpdates: [{ update: { request: "PATCH /things/{id}" } }],
    habits: { PUT: () => [409] },
    facts: { update: { request: "PATCH /things/{id}" } },
  },
  {
    habit: "a PATCH that takes only merge patches",
    habits: {
      PATCH: ({ headers }) => (headers["content-type"].includes("merge-patch") ? undefined : [415]),
    },
    facts: { update: { contentType: "application/merge-patch+json" } },
  },
  {
    habit: "a reply that has the object under its own name",
    habits: { wrap: (object) => ({ [object.name]: object, data: { [object.name]: object } }) },
    facts: { envelope: "data.*" },
  },
  {
    habit: "a value that is shown, and refused if it is sent back after an import",
    attributes: { creator: string, mode: string },
    habits: {
      defaults: { creator: "ann", mode: "safe" },
      PATCH: ({ body }) => (body.creator ? refuse : undefined),
    },
    facts: { attributes: { creator: { sendBack: false }, mode: { default: "safe" } } },
  },
  {
    habit: "despite names that stay taken",
    habits: {
      used: new Set(),
      POST({ body }) {
        return this.used.has(body.name) ? [409] : void this.used.add(body.name);
      },
    },
    facts: {},
  },
  {
    habit: "an answer that differs on every read",
    attributes: { pin: string },
    config: { pin: "abcd" },
    habits: { show: (object) => ({ ...object, pin: randomUUID() }) },
    facts: { attributes: { pin: { unreadable: true } } },
  },
])("learns $habit", async (row) => {
  const { outcomes, facts, api } = await learn(row);
  expect(outcomes).toEqual({
    create: "ok",
    update: "ok",
    drift: "ok",
    remove: "ok",
    import: "ok",
    deletion: "ok",
  });
  expect(facts).toMatchObject(row.facts);
  expect(JSON.stringify(facts)).not.toMatch(/hush|updated_at/);
  if (!row.keepsObjects) expect([...api.objects.keys()]).toEqual(["500"]);
});

test("a create that does not also update leaves a resource that every change replaces", async () => {
  const { outcomes, facts } = await learn({
    attributes: { id: required },
    config: { id: "mine" },
    rest: named,
    habits: { named: true, POST: ({ old }) => (old ? refuse : undefined) },
  });
  expect(facts.update).toBeNull();
  expect(outcomes).toMatchObject({ create: "ok", update: "none", import: "ok", deletion: "ok" });
});

test("values that are refused are not taken for an update that does not work", async () => {
  const isValid = ({ name = "first", note = "text" }) => name === "first" && note === "text";
  const { outcomes, facts } = await learn({
    habits: {
      PATCH: ({ body }) => (isValid(body) ? undefined : refuse),
      POST: ({ body }) => (body.note ? undefined : refuse),
    },
  });
  expect(facts.update).toBeUndefined();
  expect(outcomes).toMatchObject({ create: "ok", update: "none", remove: "none" });
});

test("a create that makes nothing without an optional attribute is no failure", async () => {
  const { outcomes } = await learn({
    attributes: { id: required, name: string },
    config: { id: "mine" },
    rest: named,
    habits: { named: true, POST: ({ body }) => (Object.keys(body).length > 0 ? undefined : [204]) },
  });
  expect(Object.values(outcomes)).toEqual(Array(6).fill("ok"));
});

test("a field that only the API sets stays computed, though the example sets it", async () => {
  const { outcomes, facts } = await learn({
    attributes: { icon: computed },
    config: { icon: "star" },
    habits: { store: (object) => ({ ...object, icon: "fixed" }) },
  });
  expect(outcomes.message).toBe("Only the API sets icon. Remove that from the example.");
  expect(facts.attributes.icon).toEqual({ mode: "computed" });
});

test("a name that the API makes up is no default", async () => {
  const words = [..."abcdefghijklmnopqrstuvwxyz"];
  const { facts } = await learn({
    attributes: { alias: string },
    habits: { store: (object) => ({ ...object, alias: object.alias ?? `brave-${words.pop()}` }) },
  });
  expect(facts.attributes.note).toEqual({ default: "usual" });
  expect(facts.attributes.alias).toBeUndefined();
});

test("the id of a parent is never changed, unset or taken for a default", async () => {
  const { facts, api } = await learn({
    attributes: { shelf: { type: "int" }, room: { type: "int" }, size: { type: "int" } },
    config: { shelf: 7 },
    others: [
      ["shelf", { id: 7 }],
      ["room", { id: 1 }],
    ],
    habits: {
      defaults: { room: 1, size: 1 },
      POST: ({ body }) => (body.shelf ? undefined : refuse),
    },
  });
  expect(new Set(api.bodies("PATCH").map(({ shelf }) => shelf))).toEqual(new Set([7]));
  expect(facts.attributes).toEqual({
    note: { default: "usual" },
    shelf: { reset: "never" },
    size: { default: 1 },
  });
});

test("each string in code is changed in turn, and no key", () => {
  expect(new Mutations({}, []).of(undefined, `{ "path": "data/*", "may": ["read"] }`)).toEqual([
    `{ "path": "datax/*", "may": ["read"] }`,
    `{ "path": "data/*", "may": ["readx"] }`,
  ]);
});

test("a step that fails is reported with the override to write", async () => {
  const { outcomes } = await learn({
    habits: {
      store: (object, old) => ({
        ...object,
        note: object.note === "usual" || !object.note ? (old?.note ?? "usual") : object.note,
      }),
    },
  });
  const report = reportOf(new Map([["thing", outcomes]]));
  expect(report).toMatch(/thing +ok +ok +ok +FAILED +ok +ok/);
  expect(report).toContain("thing: { attributes: { note: { reset: { to: VALUE } } } }");
});

test("an object that it did not create is left alone", async () => {
  const { outcomes, api } = await learn({
    attributes: { id: required },
    rest: named,
    config: { id: "500" },
  });
  expect(outcomes.message).toContain("already exists");
  expect(api.lines().filter((line) => !line.startsWith("GET"))).toEqual([]);
});

test("nor is an empty one, where a free name is not found", async () => {
  const { outcomes, api } = await learn({
    attributes: { id: required, entries: strings },
    rest: named,
    config: { id: "500", entries: ["one"] },
    habits: { show: (object) => ({ ...object, entries: [] }) },
  });
  expect(outcomes.message).toContain("already exists");
  expect(api.lines().filter((line) => !line.startsWith("GET"))).toEqual([]);
});

test("nor is one that a create hands back", async () => {
  const habits = { POST: ({ objects }) => [200, objects.get("500")] };
  const { outcomes } = await learn({
    habits,
    rest: { list: "GET /things" },
    config: { name: "stranger" },
  });
  expect(outcomes.message).toContain("already exists");
});

test.each([1, 4, 9])("Ctrl-C during update %i leaves nothing behind", async (count) => {
  let [sandbox, updates] = [undefined, 0];
  const PATCH = () => void (++updates === count && sandbox.interrupt());
  const { outcomes, api } = await learn({ habits: { PATCH } }, (given) => (sandbox = given));
  expect(outcomes.message).toBe("Interrupted.");
  expect([...api.objects.keys()]).toEqual(["500"]);
});

test("no experiment names another host or object, or turns on a hook", () => {
  const config = {
    url: "http://127.0.0.1:1/hook",
    bare: "http://127.0.0.1:1",
    ip: "10.0.0.1",
    to: "a@b.test",
    via: "db1.internal",
    at: "db:5432",
    host: "db1",
    team_id: 4,
    team: "parent",
    project: 3,
    task: 7,
    active: false,
  };
  const mutations = new Mutations(config, [["task", { id: 7, name: "parent" }]]);
  expect(
    Object.entries(config).flatMap(([name, value]) => mutations.of(undefined, value, name)),
  ).toEqual(["http://127.0.0.1:1/hookx"]);
});
