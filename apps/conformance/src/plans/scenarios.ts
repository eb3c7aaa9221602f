import type { Files } from "@planwright/testing";

/** A change to a configuration. Its `result` output, if it has one, is part of what is observed. */
export interface Scenario {
  readonly name: string;
  /** Applied first, where the change is not a creation. */
  readonly before?: string | Files;
  readonly after: string | Files;
}

const resource = (type: string, body: string) => `resource "compare_${type}" "it" {\n${body}\n}\n`;
const result = (expression: string) => `output "result" {\n  value = ${expression}\n}\n`;

const tour = (type: string, name: string, season: string) =>
  resource(type, `name = "${name}"\ncities = { season = "${season}" }`);

const rename = (type: string) => ({
  before: resource(type, 'name = "john"'),
  after: resource(type, 'name = "bob"'),
});

const site = (domain: string, page: string) => ({
  "main.tf": resource("site", `domain = "${domain}"\nfile = "index.html"`),
  "index.html": page,
});

export const scenarios: readonly Scenario[] = [
  {
    name: "A computed dynamic value changes type",
    before: resource("rest_object", 'body = { items = ["a"] }'),
    after:
      resource("rest_object", 'body = { items = ["a", 1], extra = true }') +
      result("compare_rest_object.it.output"),
  },
  {
    name: "A data source returns any JSON",
    after: `
      data "compare_query" "it" {
        count = 3
        reply = jsonencode(["foo", null, [1, "a", { b = null }]][count.index])
      }
      ${result("data.compare_query.it[*].result")}`,
  },
  {
    name: "Rename, where every computed child is kept",
    before: tour("tour", "john", "spring"),
    after: tour("tour", "bob", "spring"),
  },
  {
    name: "Rename, where one computed child is not kept",
    before: tour("revised_tour", "john", "spring"),
    after: tour("revised_tour", "bob", "spring"),
  },
  {
    name: "Change a configured child",
    before: tour("revised_tour", "john", "spring"),
    after: tour("revised_tour", "john", "winter"),
  },
  { name: "The object and one child are kept", ...rename("cluster") },
  { name: "Only the child is kept", ...rename("monitor") },
  {
    name: "A modifier makes the only change",
    before: site("example.com", "old"),
    after: site("example.com", "new"),
  },
  {
    name: "A modifier cancels the only change",
    before: site("example.com", "old"),
    after: site("Example.COM", "old"),
  },
  {
    name: "One kept value is marked unknown",
    before: resource("token", 'generation = "1"'),
    after: resource("token", 'generation = "2"'),
  },
  {
    name: "Nested objects, and telling what the user set",
    after:
      resource("cdn", 'settings = { owner = { account = "something" } }') +
      result("compare_cdn.it.sent"),
  },
  {
    name: "A map of objects with a dotted key",
    after:
      resource("stage", 'routes = { "ya.da" = { target = "a" } }') +
      result("compare_stage.it.routes"),
  },
  {
    name: "A map of mixed and nested values",
    after:
      resource("stage", 'parameters = { config = { A = "1" }, size = 2 }') +
      result("compare_stage.it.parameters"),
  },
  {
    name: "Labelled blocks",
    after:
      resource("stage", 'method_setting "ya.da" {\nlogging_level = "DEBUG"\n}') +
      result("keys(compare_stage.it.method_setting)"),
  },
];
