import { expect, test } from "vitest";
import { ignoreOrder, normalizeWith, type Schema, s, sameWhen, v } from "../src/index.ts";
import { checkSchema, rootOf, type SchemaUse } from "../src/internal.ts";

const text = s.string();
const maybe = text.optional();
const replace = { kind: "replace", when: "always" } as const;
const keep = { kind: "keep", deep: false } as const;
const keepUnless = (target: string, input: string) =>
  ({ kind: "keepUnless", target, inputs: [input] }) as const;
const keyed = (k) => s.list(s.object({ k }), { key: "k" });
const pair = s.object({
  a: maybe,
  b: maybe,
  id: text.computed(),
  all: s.set(s.object({ n: maybe })),
});

function mistakes(schema: Schema, use: SchemaUse = "resource") {
  try {
    checkSchema(rootOf(schema), use, "the thing");
    return [];
  } catch (error) {
    expect(error).toMatchObject({ name: "SchemaError" });
    return error.message.split("\n  ").slice(1);
  }
}

test.each<[mistake: string, schema: Schema, use?: SchemaUse]>([
  ["it must be an object", text],
  ["x: v.url must be called", { x: text.validate(v.url as never) }],
  ["x: .equivalent() takes rules", { x: text.equivalent(ignoreOrder as never) }],
  ["x: the `when` of requiresReplace()", { x: text.plan({ ...replace, when: "set" as never }) }],
  [
    "x: derive() takes attributes",
    { x: pair.plan({ kind: "derive", target: "id", inputs: ["all[*].n"], compute: () => "" }) },
  ],
  ["count: Terraform's language claims", { count: text }],
  ["provider: Terraform's language claims", { provider: text }, "result"],
  ["alias: Terraform's language claims", { alias: text }, "provider"],
  ["camelCase: a name has lower-case", { camelCase: text }],
  ["x.1st: a name has lower-case", { x: s.block({ "1st": text }) }],
  ["__proto__: a name has lower-case", { ["__proto__"]: text }],
  ["x[*]: only an attribute of an object can be optional", { x: s.list(maybe) }],
  ["x[0]: only an attribute of an object", { x: s.tuple([text.sensitive()]) }],
  [
    "x.a: Terraform treats the type around it as one value",
    { x: s.objectType({ a: text.computed() }) },
  ],
  [
    "x[*][*].a: Terraform treats the type",
    { x: s.list(s.list(s.object({ a: text.default("") }))) },
  ],
  ["x[*]: Terraform treats the type", { x: s.list(text.plan(keep)) }],
  ["x: nothing here can be computed", { x: text.computed() }, "provider"],
  ["x: nothing here can be computed", { x: text.computed() }, "config"],
  ["x: only a managed resource has a plan", { x: text.plan(replace) }, "result"],
  ["x: fromEnv() is for a provider's", { x: text.fromEnv("X") }],
  ["x: fromEnv() is for a provider's", { x: s.list(text).fromEnv("X") }, "provider"],
  ["x.b: a block can only be inside another block", { x: s.object({ b: s.block({}) }) }],
  ["x[0]: a block can only be inside", { x: s.tuple([s.block({})]) }],
  ["x[*]: a group cannot repeat", { x: s.list(s.group({})) }],
  ["x: a block cannot be computed", { x: s.block({}).computed() }],
  ["x: a block cannot be computed", { x: s.list(s.block({})).sensitive() }],
  ["x.a: every attribute of a write-only object", { x: s.object({ a: text }).writeOnly() }],
  ["x: only a managed resource or an action has write-only", { x: text.writeOnly() }, "result"],
  ["x: a write-only attribute cannot be computed", { x: text.default("").writeOnly() }],
  [
    "x.a: a write-only attribute cannot be computed",
    { x: s.object({ a: text.writeOnly() }).computed() },
  ],
  ["x: Terraform allows nothing write-only in a set", { x: s.set(text).writeOnly() }],
  ["x[*].a: Terraform allows nothing write-only", { x: s.set(s.block({ a: text.writeOnly() })) }],
  ["x: an enum needs at least one choice", { x: s.enum([]) }],
  ["x: Terraform allows nothing dynamic in a set", { x: s.set(s.block({ a: s.dynamic() })) }],
  ["x: minItems and maxItems", { x: s.list(text, { minItems: 2, maxItems: 1 }) }],
  ["x: minItems and maxItems", { x: s.map(text, { maxItems: 0 }) }],
  ["x: minItems and maxItems", { x: s.set(text, { minItems: 0.5 }) }],
  ["x: a key names one or more", { x: s.list(s.object({ k: text }), { key: [] }) }],
  ["x: a key names one or more", { x: s.map(s.object({ k: text }), { key: "k" } as never) }],
  [
    'x: its key "q" is not an attribute',
    { x: s.set(s.object({ k: text }), { key: "q" as never }) },
  ],
  ['x: its key "k" must be in both', { x: keyed(text.computed()) }],
  ['x: its key "k" must be in both', { x: keyed(text.unreadable()) }],
  ['x: its key "k" must be in both', { x: keyed(text.writeOnly()) }],
  ['x: its key "k" cannot use sameWhen()', { x: keyed(text.equivalent(sameWhen(() => true))) }],
  ['x: requiresReplace() on its key "k"', { x: keyed(text.plan(replace)) }],
  ["x: ignoreOrder() is for a list", { x: text.equivalent(ignoreOrder() as never) }],
  ["x: a function cannot compare", { x: pair.equivalent(normalizeWith((same) => same)) }],
  [
    "x: requiresReplace() could never fire, since a write-only",
    { x: text.writeOnly().plan(replace) },
  ],
  ["x[*].a: requiresReplace() could never fire", { x: s.set(s.object({ a: text.plan(replace) })) }],
  [
    "x[*].a: requiresReplace() could never fire",
    { x: s.list(s.object({ a: text.plan(replace) })).equivalent(ignoreOrder()) },
  ],
  ['"a" must be a computed attribute', pair.plan(keepUnless("a", "b"))],
  ['The path "c" is wrong', pair.plan(keepUnless("id", "c"))],
  [
    '"w" is write-only',
    s.object({ id: text.computed(), w: text.writeOnly() }).plan(keepUnless("id", "w")),
  ],
  ["x: .plan() takes functions and stock modifiers", { x: text.plan({} as never) }],
  ["x: .plan() takes functions and stock modifiers", { x: text.plan(undefined as never) }],
  ["x: a validator is a function", { x: text.validate(/a/ as never) }],
  ["x: a validator is a function", { x: text.validate(undefined as never) }],
  [
    'x: v.exactlyOneOf(): The path "c" is wrong',
    { x: pair.validate(v.exactlyOneOf(["a", "c"]) as never) },
  ],
  ["v.atLeastOneOf() needs two or more", pair.validate(v.atLeastOneOf(["a"]))],
  ["v.conflictsWith() needs two or more", pair.validate(v.conflictsWith("a", ["a"]))],
  ['v.requiredWith() cannot name "all[*].n"', pair.validate(v.requiredWith("a", ["all[*].n"]))],
  ['v.requiredWith() cannot name "all[0].n"', pair.validate(v.requiredWith("a", ["all[0].n"]))],
  [
    'v.conflictsWith() names "id", which is computed',
    pair.validate(v.conflictsWith("a", ["id"]) as never),
  ],
  ["x: its default is not one of the choices", { x: s.enum(["a"]).default("b" as never) }],
  [
    "x: its default lacks the required attribute a",
    { x: s.list(s.object({ a: text })).default([{}] as never) },
  ],
])("refuses: %s", (mistake, schema, use) => {
  expect(mistakes(schema, use).map((line) => line.slice(0, mistake.length))).toEqual([mistake]);
});

test.each<[string, Schema, SchemaUse?]>([
  ["a claimed name below the top", { x: s.object({ count: text }) }],
  ["any name in an object type", { x: s.objectType({ "Content-Type": maybe }) }],
  ["a provider's default", { x: text.default("a").fromEnv("X") }, "provider"],
  ["blocks in blocks", { x: s.map(s.block({ y: s.group({ z: s.set(s.block({})) }) })) }],
  ["a write-only object", { x: s.list(s.object({ a: text.writeOnly() })).writeOnly() }],
  ["an action's write-only argument", { x: text.writeOnly() }, "action"],
  ["a key with a default", { x: keyed(text.default("a")) }],
  ["a computed key in a computed list", { x: keyed(text.computed()).computed() }],
  [
    "replacement in a keyed set",
    { x: s.set(s.object({ k: text, a: text.plan(replace) }), { key: "k" }) },
  ],
  ["a default that leaves out what may be left out", { x: pair.default({ all: [{}] }) }],
])("accepts %s", (_, schema, use) => {
  expect(mistakes(schema, use)).toEqual([]);
});

test("one error names the owner and lists every mistake", () => {
  expect(() => checkSchema(rootOf({ A: text, b: s.enum([]) }), "resource", "the thing")).toThrow(
    /^The schema of the thing is wrong:\n {2}A: .*\n {2}b: .*$/,
  );
});

test("a collection refuses an option that it lacks", () => {
  expect(() => s.list(pair, { keys: "a" } as never)).toThrow('s.list() has no option "keys"');
});
