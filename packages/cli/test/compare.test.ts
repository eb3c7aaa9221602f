import { parseType } from "@planwright/types";
import { expect, test } from "vitest";
import { formatChange } from "../src/schema/change.ts";
import { compareSchemas } from "../src/schema/compare.ts";
import { CONCEPTS } from "../src/schema/model.ts";

const attribute = (type, flags = { optional: true }) => ({
  kind: "attribute",
  type: parseType(type),
  ...flags,
});
const text = (flags) => attribute("string", flags);
const block = (fields = {}, members = { b: text() }) => ({
  kind: "block",
  nesting: "list",
  optional: true,
  members,
  ...fields,
});
const holding = (a, version = 0) => ({ x: { version, members: a ? { a } : {} } });

function compare(before, after) {
  const names = [...Object.keys(CONCEPTS), "identities", "functions"];
  const empty = Object.fromEntries(names.map((name) => [name, {}]));
  const [old, current] = [before, after].map((parts) => ({
    ...empty,
    provider: { version: 0, members: {} },
    ...parts,
  }));
  return compareSchemas(old, current).map((change) => `${change.impact}: ${formatChange(change)}`);
}

test.each([
  { from: block(), to: block(), found: [] },
  { from: text(), to: undefined, found: ["breaking: a was removed"] },
  { from: undefined, to: text(), found: ["compatible: a is new"] },
  { from: undefined, to: text({ required: true }), found: ["breaking: a is new and required"] },
  { from: text(), to: text({ required: true }), found: ["breaking: a is now required"] },
  { from: text({ required: true }), to: text(), found: ["compatible: a is now optional"] },
  {
    from: text(),
    to: text({ computed: true }),
    found: ["breaking: a can no longer be set", "compatible: a is now computed"],
  },
  {
    from: text({ optional: true, computed: true }),
    to: text(),
    found: ["breaking: a is no longer computed, so leaving it unset plans a change"],
  },
  {
    from: text(),
    to: text({ optional: true, sensitive: true, deprecation: "", description: "New." }),
    found: [
      "breaking: a is now sensitive, so an output that holds it must be too",
      "compatible: a is now deprecated",
      "wording: a has a new description",
    ],
  },
  {
    from: block(),
    to: block({}, { b: attribute(["list", "string"]) }),
    found: ["state: a.b changed type from string to list(string)"],
  },
  { from: block(), to: block({ maxItems: 2 }), found: ["breaking: a now takes at most 2"] },
  { from: block({ minItems: 3 }), to: block(), found: ["compatible: a now takes at least 0"] },
  {
    from: block({ maxItems: 1 }),
    to: block({ kind: "nested attribute", nesting: "single" }),
    found: [
      "breaking: a changed from a block to a nested attribute",
      "state: a changed nesting from list to single",
    ],
  },
  {
    from: attribute(["list", ["object", { b: "string" }]]),
    to: block({ kind: "nested attribute" }),
    found: ["compatible: a changed from an attribute to a nested attribute"],
  },
])("in a resource: $found", ({ from, to, found }) => {
  const changes = compare({ resources: holding(from) }, { resources: holding(to) });
  expect(changes.map((line) => line.replace("resource x: ", ""))).toEqual(found);
});

test("a changed type harms state only where it is stored under the same version", () => {
  const [before, after] = [holding(text(), 1), holding(attribute("bool"), 2)];
  const change = "x: a changed type from string to bool";
  expect(
    compare({ resources: before, actions: before }, { resources: after, actions: after }),
  ).toEqual([
    "compatible: resource x: went from version 1 to 2",
    `breaking: resource ${change}`,
    `breaking: action ${change}`,
  ]);
  expect(compare({ resources: before }, { resources: holding(text()) })).toEqual([
    "state: resource x: went from version 1 to 0",
  ]);
  expect(
    compare({ identities: before, dataSources: before }, { identities: holding(null, 1) }),
  ).toEqual(["breaking: data source x: was removed", "state: identity of x: a was removed"]);
});

test("a function's parameters are compared by position", () => {
  const parameter = (name, type, more = {}) => ({ name, type: parseType(type), ...more });
  const returns = parseType("string");
  const parameters = [parameter("a", "string", { nullable: true }), parameter("b", "string")];
  const variadic = parameter("b", "dynamic");
  const before = { functions: { f: { returns, parameters } } };
  const after = { functions: { f: { returns, parameters: [parameter("z", "string")], variadic } } };
  expect(compare(before, after)).toEqual([
    "compatible: function f: now has 1 fixed parameters, not 2",
    "compatible: function f: is now variadic",
    "breaking: function f: a no longer accepts null",
    "wording: function f: a is now called z",
    "compatible: function f: b changed type from string to dynamic",
  ]);
  expect(compare(after, before)).toContain("breaking: function f: is no longer variadic");
});
