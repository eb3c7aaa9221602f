import { s, toValue } from "@planwright/schema";
import { formatPath, unknown } from "@planwright/types";
import { describe, expect, test } from "vitest";
import { checkPlan, checkResult } from "../src/index.ts";
import { nestings } from "./nestings.ts";
import { computed, either, optional, plan, UNKNOWN } from "./support.ts";
import { collections } from "./table.ts";

const strings = s.list(s.string()).optional();
const object = s.object({ text: optional });
const found = (diagnostics) => diagnostics.map(({ path, detail }) => [formatPath(path), detail]);
const problem = (path, words) => (words ? [[path, expect.stringContaining(words)]] : []);

describe.each([
  { name: "the configured value", attribute: optional, config: "a", prior: "b", plan: "a" },
  { name: "the prior value", attribute: optional, config: "a", prior: "b", plan: "b" },
  { name: "anything, where computed", attribute: either, config: null, prior: "b", plan: "c" },
  {
    name: "a whole prior object",
    attribute: object,
    config: { text: null },
    prior: { text: "b" },
    plan: { text: "b" },
  },
  {
    name: "a third value",
    attribute: either,
    config: "a",
    prior: "b",
    plan: "c",
    fault: "neither the configured",
  },
  {
    name: "null for a configured value",
    attribute: optional,
    config: "a",
    prior: null,
    plan: null,
    fault: "neither the configured",
  },
  {
    name: "the prior for a removed value",
    attribute: optional,
    config: null,
    prior: "b",
    plan: "b",
    fault: "Make the attribute computed",
  },
  {
    name: "a value for an unknown",
    attribute: optional,
    config: UNKNOWN,
    prior: null,
    plan: "c",
    fault: "neither the configured",
  },
  {
    name: "a mix of prior and configured elements",
    attribute: strings,
    config: ["a", "b"],
    prior: ["A", "B"],
    plan: ["A", "b"],
    fault: "neither the configured",
  },
  {
    name: "an unknown for a configured object",
    attribute: object,
    config: {},
    prior: null,
    plan: UNKNOWN,
    fault: "is unknown, though it is configured",
  },
  {
    name: "an extra element",
    attribute: s.list(object),
    config: [{}],
    prior: null,
    plan: [{}, {}],
    fault: "the configured elements",
  },
  {
    name: "another map key",
    attribute: s.map(object),
    config: { a: {} },
    prior: null,
    plan: { b: {} },
    fault: "the configured elements",
  },
  {
    name: "a write-only value",
    attribute: optional.writeOnly(),
    config: "a",
    prior: null,
    plan: "a",
    fault: "write-only",
  },
])("a plan of $name", ({ attribute, fault, ...given }) => {
  // Terraform does not look inside a set.
  test.each(nestings.filter(({ isSet }) => !isSet))("in a $name", (nesting) => {
    const schema = nesting.schema({ value: attribute, other: optional });
    // Terraform accepts any attribute that equals its prior, so the enclosing ones must not.
    const value = (role) =>
      toValue(
        schema,
        nesting.resource({ value: given[role], other: role === "prior" ? "old" : "new" }),
      );
    const diagnostics = checkPlan({
      schema,
      config: value("config"),
      prior: value("prior"),
      plan: value("plan"),
    });
    expect(found(diagnostics)).toEqual(problem(`${nesting.path}.value`, fault));
  });
});

describe.each([
  { name: "the planned value", attribute: optional, plan: "a", result: "a" },
  { name: "anything for an unknown", attribute: computed, plan: UNKNOWN, result: null },
  {
    name: "a set in another order",
    attribute: s.set(s.string()),
    plan: ["a", "b"],
    result: ["b", "a"],
  },
  { name: "a set that shrank", attribute: s.set(s.string()), plan: ["a", UNKNOWN], result: ["a"] },
  {
    name: "what the refinements allow",
    attribute: s.set(s.string()),
    plan: [unknown({ prefix: "a" }), unknown({ prefix: "bb" })],
    result: ["bbc", "ab"],
  },
  {
    name: "another value",
    attribute: optional,
    plan: "hunter2",
    result: "hunter3",
    remedy: "return the planned value",
  },
  {
    name: "another letter case",
    attribute: optional,
    plan: "hunter2",
    result: "HUNTER2",
    remedy: "ignoreCase()",
  },
  { name: "empty for null", attribute: strings, plan: null, result: [], remedy: "emptyIsNull()" },
  { name: "null for empty", attribute: optional, plan: "", result: null, remedy: "emptyIsNull()" },
  { name: "nothing", attribute: optional, plan: "hunter2", result: null, remedy: "unreadable()" },
  {
    name: "a value for null",
    attribute: optional,
    plan: null,
    result: "hunter2",
    remedy: "make the attribute computed",
  },
  {
    name: "another order",
    attribute: strings,
    plan: ["a", "b"],
    result: ["b", "a"],
    remedy: "ignoreOrder()",
  },
  {
    name: "a kept value that changed",
    attribute: computed,
    plan: "a",
    result: "b",
    remedy: "useStateForUnknown()",
  },
  {
    name: "a set that grew",
    attribute: s.set(s.string()),
    plan: [UNKNOWN],
    result: ["a", "b"],
    remedy: "ignoreAdditions()",
  },
  {
    name: "a broken refinement",
    attribute: optional,
    plan: unknown({ prefix: "a" }),
    result: "b",
    remedy: "stay within",
  },
])("a result of $name", ({ attribute, plan, result, remedy }) => {
  test.each(nestings)("in a $name", (nesting) => {
    const schema = nesting.schema({ value: attribute, password: s.string().sensitive() });
    const value = (value) => toValue(schema, nesting.resource({ value, password: "hunter2" }));
    const diagnostics = checkResult({ schema, plan: value(plan), result: value(result) });
    expect(found(diagnostics)).toEqual(problem(`${nesting.path}.value`, remedy));
    expect(JSON.stringify(diagnostics)).not.toContain("hunter");
  });
});

describe.each(collections("set"))("a set of $syntax", ({ syntax }) => {
  const schema = { all: s.set(s[syntax]({ name: s.string(), size: optional })) };
  const check = (plan, result) =>
    found(
      checkResult({
        schema,
        plan: toValue(schema, { all: plan }),
        result: toValue(schema, { all: result }),
      }),
    ).map(([path]) => path);
  const [a, b, c] = ["a", "b", "c"].map((name) => ({ name }));

  test("has the one element that differs pinned down", () => {
    expect(check([a, b, c], [c, { ...b, size: "1" }, a])).toEqual(["all[*].size"]);
  });

  test("needs a planned element for each one of the result", () => {
    expect(check([{ ...a, size: UNKNOWN }, a], [a, b])).not.toEqual([]);
  });

  test("may not have its elements merged by a modifier", async () => {
    const merging = {
      all: s.set(
        s[syntax]({ name: either.plan(({ planned }) => (planned === "a" ? planned : "a")) }),
      ),
    };
    const { diagnostics } = await plan(merging, { config: { all: [a, {}] } });
    expect(found(diagnostics)).toEqual(problem("all", "the configured elements"));
  });
});

test("the engine checks its own plan, and lists every fault", async () => {
  const schema = { a: optional.plan(() => "x"), b: optional.plan(() => "hunter2") };
  const { diagnostics } = await plan(schema, { config: { a: "a" } });
  expect(found(diagnostics)).toEqual([...problem("a", "neither"), ...problem("b", "has a value")]);
  expect(JSON.stringify(diagnostics)).not.toContain("hunter2");
});

test("a key of a sensitive map is in no diagnostic", () => {
  const schema = { tokens: s.map(s.string()).sensitive() };
  const value = (token) => toValue(schema, { tokens: { hunter2: token } });
  expect(found(checkResult({ schema, plan: value("a"), result: value("b") }))).toEqual([
    ["tokens", expect.not.stringContaining("hunter2")],
  ]);
});
