import { decimal, isUnknown, unknown } from "@planwright/types";
import { describe, expect, test, vi } from "vitest";
import { ignoreCase, type Schema, s, toValue, validateConfig, withUnknowns } from "../src/index.ts";
import { rootOf, validateValue } from "../src/internal.ts";
import { details, diagnostics, places } from "./support.ts";

const text = s.string();
const later = unknown();
const rule = s.object({ host: text.equivalent(ignoreCase()), port: s.int().default(443) });

test.each<[detail: string, attribute: Schema, value: unknown]>([
  ["x is required, so it cannot be null", text, null],
  ["The block x is required", s.block({}), null],
  ['x["k"].a is required', s.map(s.block({ a: text })), { k: {} }],
  ["x[1] is null", s.list(text), ["a", null]],
  ["The provider sets x", text.computed(), "a"],
  ['x must be one of "a", "b"', s.enum(["a", "b"]), "c"],
  ["x needs at least 1", s.list(s.block({}), { minItems: 1 }), []],
  ["x takes at most 1", s.map(text, { maxItems: 1 }), { a: "", b: later }],
  ["x takes at most 1", s.list(text, { maxItems: 1 }), [later, later]],
  [
    "Elements 0 and 2 of x have the same host and port",
    s.list(rule, { key: ["host", "port"] }),
    [{ host: "a" }, { host: "a", port: 1 }, { host: "A", port: 443 }],
  ],
  [
    "Two elements of x have the same host",
    s.set(rule, { key: "host" }),
    [{ host: "a" }, { host: "a", port: 1 }],
  ],
  [
    "Two elements of x are the same once defaults",
    s.set(rule),
    [{ host: "a" }, { host: "a", port: 443 }],
  ],
])("reports: %s", async (detail, x, value) => {
  expect(await details({ x } as Schema, { x: value })).toEqual([expect.stringContaining(detail)]);
});

test.each<[string, Schema, unknown]>([
  ["an optional block with a required child, left out", s.block({ a: text }).optional(), null],
  ["a nullable element", s.list(text.nullable()), [null]],
  ["a null dynamic element", s.map(s.dynamic()), { a: null }],
  ["a required argument that the environment may supply", text.fromEnv("X"), null],
  ["an optional list with a least size, left out", s.list(text, { minItems: 1 }).optional(), null],
  ["an unknown choice", s.enum(["a"]), later],
  ["an unknown collection with a least size", s.set(s.block({ a: text }), { minItems: 2 }), later],
  ["an unknown element with a required child", s.list(s.object({ a: text })), [later]],
  ["unknown keys", s.list(rule, { key: "host" }), [{ host: later }, { host: later }]],
  ["unknown set elements that may merge", s.set(text, { maxItems: 1 }), [later, later]],
  [
    "one key twice in a set, while they may merge",
    s.set(rule, { key: "host" }),
    [{ host: "a", port: later }, { host: "a" }],
  ],
])("accepts %s", async (_, x, value) => {
  expect(await details({ x } as Schema, { x: value })).toEqual([]);
});

test.each([
  { x: s.int(), value: 1.5, problem: "x must be a whole number." },
  { x: s.bigint(), value: 1.5, problem: "x must be a whole number." },
  { x: s.int(), value: decimal("9007199254740993"), problem: "more digits" },
  { x: s.number(), value: decimal("9007199254740993"), problem: "more digits" },
  ...[s.number(), s.int(), s.bigint(), s.decimal()].map((x) => ({
    x,
    value: Infinity,
    problem: "finite",
  })),
])("a number that would change is an error: $value, $problem", async ({ x, value, problem }) => {
  const [found] = await validateConfig({
    schema: { x },
    config: { kind: "object", entries: { x: value } },
  });
  expect(found.detail).toContain(problem);
});

test("a write-only value is refused by a client that would save it", async () => {
  const schema = { x: text.optional().writeOnly() };
  const run = (config) =>
    validateValue(rootOf(schema), toValue(schema, config), { writeOnlyAllowed: false });
  expect(await run({ x: "secret" })).toMatchObject([
    { summary: "Write-only attribute not supported" },
  ]);
  expect(await run({})).toEqual([]);
});

test.each<[string, Schema, unknown, boolean]>([
  ["a value", text.optional(), "", true],
  ["null", text.optional(), null, false],
  ["an unknown", text.optional(), later, false],
  ["a block", s.list(s.block({})), [{}], true],
  ["no blocks", s.list(s.block({})), [], false],
  ["a group that sets false", s.group({ on: s.bool().optional() }), { on: false }, true],
  ["a group that sets nothing", s.group({ on: s.bool().optional() }), {}, false],
])("deprecation and %s", async (_, x, value, warns) => {
  const found = await diagnostics({ x: x.deprecated("Use y.") }, { x: value });
  const warning = { severity: "warning", detail: "x is deprecated. Use y." };
  expect(found).toMatchObject(warns ? [warning] : []);
});

describe("an author's validator", () => {
  test("gets just what the user wrote, once that is known and well formed", async () => {
    const validator = vi.fn();
    const x = s
      .object({ a: s.bigint(), b: text.default("b"), id: text.computed() })
      .optional()
      .validate(validator);
    for (const value of [null, later, { a: later }, {}, { a: 1 }])
      await details({ x }, { x: value });
    expect(validator.mock.calls.map(([value]) => value)).toStrictEqual([{ a: 1n }]);
  });

  test("on an element runs for each known one, beside unknown ones", async () => {
    const x = s.list(text.validate(async () => "is bad"));
    expect(await details({ x }, { x: [later, "a"] })).toEqual(["x[1]: is bad"]);
    expect(await details({ x }, { x: later })).toEqual([]);
  });

  test("can ask to see unknowns", async () => {
    const x = s
      .list(text)
      .validate(withUnknowns((list) => (isUnknown(list) ? "all" : `${list.map(isUnknown)}`)));
    expect(await details({ x }, { x: later })).toEqual(["x: all"]);
    expect(await details({ x }, { x: ["a", later] })).toEqual(["x: false,true"]);
  });

  test("warns and fails at paths below its value, and a throw does not stop the next", async () => {
    const x = s.list(s.object({ a: text })).validate(
      (_, { warn, fail }) => {
        warn("Odd", { path: "[0]" });
        return fail("Wrong", { path: "[0].a" });
      },
      () => {
        throw new Error("Broken");
      },
    );
    expect(await places({ x }, { x: [{ a: "" }] })).toEqual(["x[0]", "x[0].a", "x"]);
    expect(await diagnostics({ x }, { x: [{ a: "" }] })).toMatchObject([
      { severity: "warning", summary: "Odd", detail: "At x[0]." },
      { severity: "error", summary: "Wrong", detail: "At x[0].a." },
      { severity: "error", summary: "Validation failed", detail: "Broken" },
    ]);
  });

  test("that answers like a predicate is reported, not passed over", async () => {
    const x = text.validate((() => false) as never);
    expect(await details({ x }, { x: "" })).toEqual([expect.stringContaining("returned false")]);
  });

  test("names a nested place in its text, once", async () => {
    const a = text.validate(
      (_, { warn }) => void warn("Odd", { detail: "x[*].a is odd" }),
      (_, { fail }) => fail("Wrong", { detail: "It is taken." }),
      () => Promise.reject(new Error("Broken")),
    );
    expect(await details({ x: s.set(s.object({ a })) }, { x: [{ a: "" }] })).toEqual([
      "x[*].a is odd",
      "At x[*].a: It is taken.",
      "At x[*].a: Broken",
    ]);
  });

  test("never has a sensitive map's key in its path or message", async () => {
    const x = s.map(text.validate(() => "is bad")).sensitive();
    expect(JSON.stringify(await diagnostics({ x }, { x: { hunter2: "" } }))).not.toContain(
      "hunter2",
    );
    expect(await places({ x }, { x: { hunter2: "" } })).toEqual(["x"]);
  });
});
