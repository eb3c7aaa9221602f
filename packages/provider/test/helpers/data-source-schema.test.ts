import { toValue, typeOf, validateConfig } from "@planwright/schema";
import { checkSchema, elementOf, fieldsOf, isBlock, rootOf } from "@planwright/schema/internal";
import { expect, test } from "vitest";
import { dataSourceSchema, requiresReplace, s, useStateForUnknown } from "../../src/index.ts";

const resource = {
  id: s.string().computed().plan(useStateForUnknown()),
  name: s
    .string()
    .plan(requiresReplace())
    .validate((name) => (name ? undefined : "must not be empty"))
    .describe("Its name."),
  tier: s.enum(["free", "paid"]).default("free"),
  token: s.string().optional().sensitive(),
  password: s.string().optional().writeOnly(),
  local: s.string().unreadable(),
  rule: s.set(
    s.block({ host: s.string(), port: s.int().default(1), note: s.string().optional() }),
    {
      key: "host",
      minItems: 1,
    },
  ),
  grid: s.list(s.list(s.object({ x: s.int() }))),
};

function flags(schema: Parameters<typeof rootOf>[0]) {
  const lines: string[] = [];
  const visit = (parent: ReturnType<typeof rootOf>, prefix: string) => {
    for (const { name, node } of fieldsOf(elementOf(parent) ?? parent)) {
      const set = (["optional", "computed", "nullable", "sensitive"] as const).filter(
        (f) => node[f],
      );
      lines.push([prefix + name, ...set, ...(isBlock(node) ? ["block"] : [])].join(" "));
      visit(node, `${prefix}${name}.`);
    }
  };
  checkSchema(rootOf(schema), "result", "the data source");
  visit(rootOf(schema), "");
  return lines;
}

test("named attributes are inputs, and the readable rest is computed at every depth", () => {
  const schema = dataSourceSchema(resource, { required: ["name"], optional: ["id"] });
  expect(flags(schema)).toEqual([
    "id optional computed",
    "name",
    "tier computed",
    "token computed nullable sensitive",
    "rule computed nullable",
    "rule.host computed",
    "rule.port computed",
    "rule.note computed nullable",
    "grid computed",
  ]);
  expect(schema.tier.node.default).toBeUndefined();
  expect(schema.name.node.description).toBe("Its name.");
  expect(typeOf(schema.rule)).toEqual(typeOf(resource.rule));
});

test("a nested input stays configurable inside", () => {
  const { rule } = dataSourceSchema(s.object(resource), { required: ["rule"] });
  expect(flags({ rule })).toEqual([
    "rule",
    "rule.host",
    "rule.port optional computed",
    "rule.note optional",
  ]);
});

test("an input keeps its validators, and nothing else is demanded", async () => {
  const schema = dataSourceSchema(resource, { required: ["name"] });
  const problems = await validateConfig({ schema, config: toValue(schema, { name: "" }) });
  expect(problems.map(({ detail }) => detail)).toEqual(["name: must not be empty"]);
});

test("an impossible input is refused", () => {
  expect(() => dataSourceSchema(resource, { required: ["nmae"] })).toThrow("no such attribute");
  expect(() => dataSourceSchema(resource, { required: ["password"] })).toThrow("write-only");
  expect(() => dataSourceSchema(resource, { required: ["id"], optional: ["id"] })).toThrow("both");
});
