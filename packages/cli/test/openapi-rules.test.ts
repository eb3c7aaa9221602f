import { describe, expect, test } from "vitest";
import { Api } from "../src/commands/openapi/document/api.ts";
import { Tree } from "../src/commands/openapi/document/tree.ts";
import { otherUpdatesOf } from "../src/commands/openapi/learn/other-updates.ts";
import { catalogOf } from "../src/commands/openapi/project/catalog.ts";
import { NO_CHOICES } from "../src/commands/openapi/project/sources.ts";

const string = { type: "string" };
const integer = { type: "integer", format: "int32" };
const object = (properties, ...required) => ({ type: "object", properties, required });
const array = (items) => ({ type: "array", items });
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => schema && { content: { "application/json": { schema } } };
const input = object({ name: string }, "name");
const output = object({ id: integer, name: string });

/** `operations` has [body, reply, more] by "METHOD /path". */
function catalog(operations, schemas = {}) {
  const paths = {};
  for (const [request, [body, reply, more]] of Object.entries(operations)) {
    const [method, path] = request.split(" ");
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        requestBody: json(body),
        responses: { 200: { ...json(reply) } },
        ...more,
      },
    };
  }
  const api = new Api(new Tree({ paths, components: { schemas } }, () => "api.json"));
  return { api, ...catalogOf(api, NO_CHOICES) };
}

const crud = (collection, item, body = input, reply = output, more = {}) => ({
  [`POST ${collection}`]: [body, reply],
  [`GET ${item}`]: [undefined, reply, more],
  [`DELETE ${item}`]: [],
});

const only = (...args) => [...catalog(...args).descriptions.values()][0];

describe("resources", () => {
  test("paths match without parameter names or the last slash, and are kept as written", () => {
    const { entries } = catalog({
      ...crud("/api/v1/pools/", "/api/v1/pools/{pool_id}"),
      "PUT /api/v1/pools/{id}/": [input],
    });
    expect(Object.fromEntries(entries)).toEqual({
      pool: {
        create: "POST /api/v1/pools/",
        read: "GET /api/v1/pools/{pool_id}",
        update: "PUT /api/v1/pools/{id}/",
        delete: "DELETE /api/v1/pools/{pool_id}",
      },
    });
  });

  test("one that the user names, with no response schemas", () => {
    expect(
      only({
        "POST /roles/{name}": [object({ ttl: string })],
        "GET /roles/{name}": [],
        "DELETE /roles/{name}": [],
      }),
    ).toMatchObject({
      create: { request: "POST /roles/{name}" },
      update: { request: "POST /roles/{name}" },
      attributes: { name: { mode: "required" }, ttl: { unreadable: undefined } },
    });
  });

  test("a POST elsewhere, with a parameter that its reply gives", () => {
    const repo = object({ name: string, owner: object({ login: string }) });
    expect(only(crud("/orgs/{org}/repos", "/repos/{owner}/{repo}", input, repo))).toMatchObject({
      read: { params: { repo: "name" } },
      attributes: { org: { mode: "required" }, owner: { type: "string", readAs: "owner.login" } },
    });
  });

  test("a create whose JSON is documented as bytes takes the update's fields", () => {
    expect(
      only({
        ...crud("/xs", "/xs/{name}", { type: "string", format: "binary" }),
        "PUT /xs/{name}": [object({ name: string, note: string })],
      }),
    ).toMatchObject({ create: { request: "POST /xs" }, attributes: { note: string } });
  });

  test("a reply that has the id and the name, and groups the other fields, has no envelope", () => {
    const uuid = { ...string, format: "uuid" };
    const body = object({
      name: string,
      a: string,
      b: string,
      c: string,
      note: string,
      team: uuid,
    });
    const reply = object({
      id: uuid,
      name: string,
      author: object({ note: string }),
      body: object({ a: string, b: string, c: string }),
      metadata: object({ note: string, team: object({ id: uuid, name: string }) }),
    });
    expect(only(crud("/xs", "/xs/{id}", body, reply))).toMatchObject({
      envelope: undefined,
      attributes: {
        name: { readAs: undefined, unreadable: undefined },
        a: { readAs: "body.a", unreadable: undefined },
        note: { readAs: "metadata.note" },
        team: { readAs: "metadata.team.id" },
      },
    });
  });

  test.each([
    ["/api_keys/{id}", "key", [], true],
    ["/secrets/{id}", "value", ["value"], true],
    ["/ssh_keys/{id}", "key", ["key"], undefined],
    ["/keys/{key}", "key", [], undefined],
    ["/labels/{id}", "key", [], undefined],
  ])("at %s, whether %s is sensitive", (path, name, required, sensitive) => {
    const body = object({ [name]: string }, ...required);
    const reply = object({ id: integer, [name]: string });
    const { attributes } = only(crud(path.replace(/\/[^/]+$/, ""), path, body, reply));
    expect(attributes[name].sensitive).toBe(sensitive);
  });

  test("with no other id, a required field that is named as the resource is", () => {
    const topic = object({ topic: string, note: string }, "topic");
    expect(only(crud("/topics", "/topics/{id}", topic, topic)).read.params).toEqual({
      id: "topic",
    });
  });

  test("one that is read from its list, and one whose writes are polled", () => {
    const parameters = [{ name: "cursor", in: "query" }];
    const page = object({ items: array(output), meta: object({ next_cursor: string }) });
    const accepted = { responses: { 202: json(object({ taskUid: integer })) } };
    expect(
      only({
        "POST /keys": [input, output],
        "GET /keys": [undefined, page, { parameters }],
        "DELETE /keys/{id}": [undefined, undefined, accepted],
        "GET /tasks/{uid}": [],
      }),
    ).toMatchObject({
      read: {
        find: ["id"],
        items: "items",
        paging: { by: "cursor", param: "cursor", next: ["meta", "next_cursor"] },
      },
      delete: { poll: { request: "GET /tasks/{taskUid}" } },
    });
  });

  test.each([
    { why: "its DELETE may remove many", operations: crud("/emails", "/emails") },
    {
      why: "no field is known to give {ref}",
      operations: crud("/xs", "/xs/{ref}", object({ a: string }), object({ a: string })),
    },
    {
      why: "no field is known to give {n}",
      operations: {
        ...crud("/xs", "/xs/{n}", object({ a: string }), object({ a: string })),
        "PUT /xs/{n}": [input],
        "DELETE /xs/{n}": [
          undefined,
          undefined,
          { parameters: [{ name: "n", in: "path", schema: integer }] },
        ],
      },
    },
    { why: "have one name", operations: crud("/xs/{id}/ys", "/xs/{id}/ys/{id}") },
    {
      why: "is a file",
      operations: crud("/xs", "/xs/{id}", object({ file: { ...string, format: "binary" } })),
    },
    {
      why: 'api.json: the $ref "#/components/schemas/Lost" names nothing',
      operations: crud("/xs", "/xs/{id}", ref("Lost")),
    },
  ])("left out, and the rest kept: $why", ({ why, operations }) => {
    const { leftOut, entries } = catalog({ ...operations, ...crud("/pools", "/pools/{id}") });
    expect([...leftOut.values()]).toEqual([expect.stringContaining(why)]);
    expect([...entries.keys()]).toEqual(["pool"]);
  });

  test.each([
    { put: input, patch: input, update: "PUT" },
    { put: input, patch: object({ name: string, size: integer }), update: "PATCH" },
  ])("of PUT and PATCH, $update", ({ put, patch, update }) => {
    expect(
      only({ ...crud("/xs", "/xs/{id}"), "PATCH /xs/{id}": [patch], "PUT /xs/{id}": [put] }).update
        .request,
    ).toBe(`${update} /xs/{id}`);
  });

  test("learning may try the object's other writes and its settings, and no action", () => {
    const { api, entries } = catalog({
      ...crud("/xs", "/xs/{id}"),
      "PATCH /xs/{id}": [input],
      "POST /xs/{id}": [input],
      "GET /xs/{id}/settings": [undefined, input],
      "PUT /xs/{id}/settings": [input],
      "POST /xs/{id}/clone": [input],
    });
    expect(otherUpdatesOf(api, entries.get("x")).map(({ update }) => update.request)).toEqual([
      "POST /xs/{id}",
      "PUT /xs/{id}/settings",
    ]);
  });

  test("a POST for all objects is not the create of one that the user names", () => {
    expect(
      only({
        ...crud("/loggers/{name}", "/loggers/{name}"),
        "POST /loggers": [input],
        "DELETE /loggers": [],
      }).create.request,
    ).toBe("POST /loggers/{name}");
  });

  test("names tell the ways to one object apart, and keep a word that is no plural", () => {
    const { entries } = catalog({
      ...crud("/users", "/users/name/{name}"),
      ...crud("/users", "/users/id/{id}"),
      ...crud("/redis", "/redis/{id}"),
    });
    expect([...entries].map(([name, { read }]) => [name, read])).toEqual([
      ["redis", "GET /redis/{id}"],
      ["user", "GET /users/id/{id}"],
      ["user_by_name", "GET /users/name/{name}"],
    ]);
  });

  test("names are singular, and clashes are settled whatever the order", () => {
    const operations = Object.entries({
      ...crud("/v2/policies", "/v2/policies/{id}"),
      ...crud("/policies", "/policies/{id}"),
      ...crud("/policies/{id}/statuses", "/policies/{id}/statuses/{status_id}"),
    });
    for (const each of [operations, operations.toReversed()]) {
      const { descriptions } = catalog(Object.fromEntries(each));
      expect([...descriptions.keys()]).toEqual(["policy", "policy_status", "v2_policy"]);
      expect(descriptions.get("policy_status").read.params).toEqual({
        id: "policy_id",
        status_id: "id",
      });
    }
  });
});

test.each([
  { param: "pool_name", fields: { id: integer, name: string }, attribute: "name" },
  { param: "org", fields: { id: integer, name: string }, attribute: "name" },
  { param: "tag", fields: { id: string, name: string }, attribute: "name" },
  { param: "poolId", fields: { id: integer, name: string }, attribute: "id" },
  { param: "index", type: integer, fields: { id: integer, number: integer }, attribute: "number" },
  { param: "x_id", fields: { id: { oneOf: [string, integer] }, name: string }, attribute: "id" },
  { param: "ref", fields: { slug: string }, attribute: "slug" },
  {
    param: "name",
    fields: { rule_name: string, old_name: { ...string, deprecated: true } },
    attribute: "rule_name",
  },
])("{$param} is $attribute", ({ param, type = string, fields, attribute }) => {
  const parameters = [{ name: param, in: "path", schema: type }];
  expect(
    only(crud("/xs", `/xs/{${param}}`, object({ a: string }), object(fields), { parameters })).read
      .params,
  ).toEqual({ [param]: attribute });
});

describe("attributes", () => {
  const attributesOf = (properties, schemas, shown = properties) =>
    only(crud("/xs", "/xs/{id}", object(properties), object({ id: integer, ...shown })), schemas)
      .attributes;

  test("modes and flags follow the operations that have the field", () => {
    const shown = {
      id: integer,
      name: string,
      size: integer,
      later: string,
      state: string,
      team: object({ id: integer }),
    };
    const description = only({
      ...crud("/xs", "/xs/{id}", undefined, object(shown)),
      "POST /xs": [
        object(
          {
            name: string,
            size: { ...integer, default: 3 },
            seed: string,
            team: integer,
            pin: { ...string, format: "password" },
          },
          "name",
        ),
        object({ ...shown, code: string }),
      ],
      "PATCH /xs/{id}": [
        object({ size: integer, later: { ...string, nullable: true }, id: integer }, "size"),
      ],
    });
    expect(description).toMatchObject({
      create: { fields: ["name", "size", "seed", "team", "pin"] },
      update: { fields: ["size", "later", "id"], required: ["size", "id"] },
      attributes: {
        name: { mode: "required" },
        size: { mode: undefined, default: 3 },
        later: { mode: undefined, nullable: true },
        state: { mode: "computed" },
        seed: { unreadable: true },
        pin: { sensitive: true },
        team: { type: "int", readAs: "team.id" },
        code: { mode: "computed", unreadable: true, sensitive: true, stable: true },
      },
    });
  });

  test("a default that is rounded, endless or of another type is dropped", () => {
    const endless = [];
    endless.push(endless);
    const body = object({
      loop: { type: "array", default: endless },
      big: { type: "integer", default: 2 ** 63 },
      flag: { type: "boolean", default: "true" },
    });
    const { big, flag, loop } = only({
      ...crud("/xs", "/xs/{id}", body),
      "PUT /xs/{id}": [body],
    }).attributes;
    expect([big.default, flag.default, loop.default]).toEqual([undefined, undefined, undefined]);
  });

  test("envelopes", () => {
    expect(
      only(
        crud(
          "/pools",
          "/pools/{id}",
          object({ pool: input }),
          object({ ok: string, result: output }),
        ),
      ),
    ).toMatchObject({
      envelope: "result",
      create: { wrap: "pool" },
      attributes: { id: { mode: "computed" }, name: { mode: "required" } },
    });
  });

  test("an id beside the envelope, which no read is said to show", () => {
    const body = object({ name: string, size: integer });
    expect(
      only({
        ...crud("/xs", "/xs/{pk}", input, { type: "object" }),
        "POST /xs": [body, object({ id: integer, result: body })],
      }),
    ).toMatchObject({
      create: { request: "POST /xs", envelope: "result" },
      read: { params: { pk: "id" } },
      attributes: { id: { mode: "computed", createdAs: "id" } },
    });
  });

  test("allOf, unions, open objects and cycles", () => {
    const schemas = {
      Node: object({ next: ref("Node") }),
      Pet: {
        oneOf: [ref("Cat"), ref("Dog")],
        discriminator: { propertyName: "kind", mapping: { cat: "#/components/schemas/Cat" } },
      },
      Cat: { allOf: [ref("Pet"), object({ kind: string, lives: integer })] },
      Dog: object({ kind: string }),
    };
    const properties = {
      merged: { allOf: [object({ a: string }, "a"), object({ b: integer })] },
      nullable: { anyOf: [integer, { type: "null" }] },
      mixed: { oneOf: [string, integer] },
      open: { type: "object" },
      rows: array(object({ any: {}, token: string })),
      grid: array(array(object({ a: string }))),
      words: array(array(string)),
      tags: { type: "object", additionalProperties: string },
      node: ref("Node"),
      pet: ref("Pet"),
    };
    expect(attributesOf(properties, schemas)).toMatchObject({
      merged: { attributes: { a: { mode: "required" }, b: { type: "int" } } },
      nullable: { type: "int" },
      mixed: { type: "dynamic" },
      open: { type: "dynamic" },
      rows: { type: "dynamic", sensitive: true },
      grid: { type: "dynamic" },
      words: { element: { element: { type: "string" } } },
      tags: { type: "map" },
      node: { attributes: { next: { type: "dynamic" } } },
      pet: {
        attributes: {
          cat: { variant: { kind: "cat" }, attributes: { lives: { type: "int" } } },
          dog: { variant: { kind: "Dog" } },
        },
      },
    });
  });

  test("schemas that embed each other stay small", () => {
    const level = (n) => [
      `L${n}`,
      object({ a: string, left: ref(`L${n + 1}`), right: ref(`L${n + 1}`) }),
    ];
    const schemas = {
      ...Object.fromEntries(Array.from({ length: 60 }, (_, n) => level(n))),
      L60: string,
    };
    const { given, shown } = attributesOf({ given: ref("L0") }, schemas, { shown: ref("L0") });
    expect(given.type).toBe("dynamic");
    expect(Object.keys(shown.attributes.left.attributes)).toEqual(["a"]);
  });

  test("reserved words and clashes", () => {
    const wires = ["count", "userID", "user_id", "2fa", "a.b", "constructor", "+"];
    expect(attributesOf(Object.fromEntries(wires.map((wire) => [wire, string])))).toMatchObject({
      count_value: { wire: "count" },
      user_id_2: { wire: "userID" },
      n2fa: { wire: "2fa" },
      a_b: { wire: ["a.b"] },
      constructor_value: { wire: "constructor" },
      field: { wire: "+" },
    });
  });
});
