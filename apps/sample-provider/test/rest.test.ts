import { decimal } from "@planwright/provider";
import { acceptanceTest } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import { clis, sampleApi } from "./support.ts";

const it = "sample_rest_object.it";
const object = (body: string, path = "/things") => `
  resource "sample_rest_object" "it" {
    path = "${path}"
    body = ${body}
  }`;

describe.each(clis)("under %s", (cli) => {
  test("a dynamic output may change type on every apply, and drift, deletion and import work", async () => {
    const api = await sampleApi();
    const url = async (workspace) => `/things/${(await workspace.state()).values[it].id}`;
    await acceptanceTest({
      cli,
      ...api.setup,
      steps: [
        {
          config: object(`{ tags = ["a"] }`),
          actions: { [it]: "create" },
          unknown: { [it]: ["id", "output"] },
          values: { [it]: { output: { tags: ["a"] } } },
        },
        {
          name: "another type",
          config: object(`{ tags = ["a", 2, true], owner = { name = "me" } }`),
          actions: { [it]: "update" },
          unknown: { [it]: ["output"] },
          values: { [it]: { output: { tags: ["a", 2, true], owner: { name: "me" } } } },
          imports: { [it]: { id: ({ path, id }) => `${path}/${id}` } },
        },
        {
          name: "keys that the API adds are no drift",
          before: async ({ workspace }) =>
            api.send("PUT", await url(workspace), {
              tags: ["a", 2, true],
              owner: { name: "me", since: 1 },
              extra: 1,
            }),
          actions: {},
          planOnly: true,
        },
        {
          name: "a changed key is",
          before: async ({ workspace }) =>
            api.send("PUT", await url(workspace), { tags: "none", owner: { name: "me" } }),
          actions: { [it]: "update" },
        },
        {
          name: "deleted remotely",
          before: async ({ workspace }) => api.send("DELETE", await url(workspace)),
          actions: { [it]: "create" },
        },
        { config: object("{}", "/others"), replacePaths: { [it]: ["path"] }, planOnly: true },
      ],
    });
  });

  test("every JSON value passes through unchanged, and a data source returns any", async () => {
    const api = await sampleApi();
    const stored = {
      text: '"bare"',
      nothing: "null",
      mixed: '[1, "a", null, {"b": [true]}, 12345678901234567890.123456789]',
    };
    for (const [name, json] of Object.entries(stored))
      await api.send("PUT", `/_test/objects/raw/${name}`, json);
    const body = `{
      big = 123456789012345678901234567890, third = 1 / 3, tenth = 0.1, tiny = 1e-300, huge = 1e300, negative = -9007199254740993
      float = log(2, 10), power = pow(2, -30)
      text = "é\\u0000\\"😀", "" = "empty key", "a.b" = "dotted", __proto__ = { constructor = 1 }
      nothing = null, typed_null = tostring(null), empty = [[], {}, ""]
      list = tolist(["b", "a"]), set = toset([3, 1, 2]), map = tomap({ a = [1], b = [2] })
      lookalike = { kind = "unknown", type = "string", value = { kind = "decimal", text = "1" } }
    }`;
    await acceptanceTest({
      cli,
      ...api.setup,
      steps: [
        {
          config: `${object(body)}
            data "sample_rest_query" "raw" {
              for_each = toset(${JSON.stringify(Object.keys(stored))})
              path     = "/raw/\${each.key}"
            }
            data "sample_rest_query" "it" { path = "/things/\${${it}.id}" }
            output "changed" {
              value = [for key, value in ${it}.body : key if jsonencode(value) != jsonencode(data.sample_rest_query.it.result[key])]
            }`,
          outputs: { changed: [] },
          check: ({ state }) => {
            const result = (name) =>
              state.values[`data.sample_rest_query.raw["${name}"]`].result ?? null;
            expect([result("text"), result("nothing")]).toEqual(["bare", null]);
            expect(result("mixed").slice(0, 4)).toEqual([1, "a", null, { b: [true] }]);
            expect(String(result("mixed")[4])).toBe("12345678901234567890.123456789");
            expect(String(state.values[it].output.big)).toBe(
              decimal("123456789012345678901234567890").text,
            );
          },
        },
      ],
    });
  });

  test("a failing API gives a readable error, shows no token and loses no state", async () => {
    const token = "s3cret-token";
    const api = await sampleApi({ token });
    const refuse = (method) => () =>
      api.fault({ method, status: 500, body: { message: `Try later, ${token}.` } });
    const before = { [it]: { body: { n: 1 } } };
    await acceptanceTest({
      cli,
      ...api.setup,
      env: { ...api.setup.env, SAMPLE_TOKEN: token },
      steps: [
        {
          config: object("{ n = 1 }"),
          before: refuse("POST"),
          error: /POST \/things failed with status 500.*Try later, \(sensitive value\)\./s,
          values: { [it]: null },
        },
        { actions: { [it]: "create" } },
        {
          config: object("{ n = 2 }"),
          before: refuse("PUT"),
          error: "failed with status 500",
          values: before,
        },
        { before: refuse("GET"), error: "failed with status 500", values: before },
        { actions: { [it]: "update" } },
      ],
    });
  });
});
