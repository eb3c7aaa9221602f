import { fromValue, s, toValue } from "@planwright/schema";
import { describe, expect, test } from "vitest";
import { derive, keepUnlessChanged, markComputedUnknown } from "../src/index.ts";
import { nestings } from "./nestings.ts";
import { computed, either, kept, optional, plan, UNKNOWN } from "./support.ts";
import { inEveryNesting } from "./table.ts";

const shape = { text: optional, computed, kept, chosen: either, port: s.int().default(80) };
const prior = { text: "a", computed: "c", kept: "k", chosen: "mine", port: 80 };
const config = { text: "a", chosen: "mine" };
const base = { shape, prior, config };
const marks =
  (...names) =>
  ({ markComputedUnknown }, at) =>
    markComputedUnknown(names.length === 1 ? at(names[0]) : names.map(at));
const onChange = (context, at) =>
  context.changed(at("text")) ? marks("kept")(context, at) : undefined;
const opened = (...names) => ({
  ...prior,
  ...Object.fromEntries(names.map((name) => [name, UNKNOWN])),
});

inEveryNesting([
  {
    name: "a named path overrides a modifier, and forces an update",
    ...base,
    modifyPlan: marks("kept"),
    action: "update",
    planned: opened("computed", "kept"),
  },
  {
    name: "several paths, a default among them",
    ...base,
    modifyPlan: marks("kept", "port"),
    action: "update",
    planned: opened("computed", "kept", "port"),
  },
  {
    name: "a configured value is never touched",
    ...base,
    modifyPlan: marks("chosen"),
    action: "no-op",
  },
  { name: "no paths at all mark nothing", ...base, modifyPlan: marks(), action: "no-op" },
  {
    name: "all spares what a default or a modifier has set",
    ...base,
    modifyPlan: ({ markComputedUnknown }) => markComputedUnknown(),
    action: "update",
    planned: opened("computed"),
  },
  {
    name: "a condition that holds marks",
    ...base,
    config: { ...config, text: "b" },
    modifyPlan: onChange,
    action: "update",
    planned: { ...opened("computed", "kept"), text: "b" },
  },
  {
    name: "a condition that apply has cleared does not",
    ...base,
    modifyPlan: onChange,
    action: "no-op",
  },
  {
    name: "a child of a kept computed object can be marked",
    shape: { status: s.object({ a: kept, b: kept }).computed() },
    prior: { status: { a: "a", b: "b" } },
    config: {},
    modifyPlan: marks("status.a"),
    action: "update",
    planned: { status: { a: UNKNOWN, b: "b" } },
  },
  {
    name: "what was planned from a marked value is unknown too",
    shape: { kept, url: computed, etag: computed },
    modifiers: [
      derive("url", ["kept"], ({ kept }) => `/${kept}`),
      keepUnlessChanged("etag", ["url"]),
    ],
    prior: { kept: "k", url: "/k", etag: "e" },
    config: {},
    modifyPlan: marks("kept"),
    action: "update",
    planned: { kept: UNKNOWN, url: UNKNOWN, etag: UNKNOWN },
  },
]);

describe.each(nestings)("in a $name", (nesting) => {
  const schema = nesting.schema(shape);
  const values = {
    schema,
    config: toValue(schema, nesting.resource(config)),
    plan: toValue(schema, nesting.resource(prior, { revision: "1" })),
  };
  const mark = (paths?) =>
    nesting.objectIn(fromValue(schema, markComputedUnknown({ ...values, paths })));
  const at = (name) => `${nesting.path}.${name}`;

  test("the pure function marks one path, several, or all but defaults", () => {
    expect(mark(at("kept"))).toEqual(opened("kept"));
    expect(mark([at("computed"), at("chosen"), at("port")])).toEqual(opened("computed", "port"));
    expect(mark()).toEqual(opened("computed", "kept"));
  });

  test("a path that is not computed is the author's error", async () => {
    expect(() => mark(at("text"))).toThrow("which is not computed");
    const { diagnostics } = await nesting.plan({ ...base, modifyPlan: marks("text") });
    expect(diagnostics).toMatchObject([
      { detail: expect.stringContaining("which is not computed") },
    ]);
  });
});

describe.each(["list", "set"])("among the elements of a %s", (kind) => {
  const schema = { all: s[kind](s.block({ name: s.string(), zone: either })) };
  const config = { all: [{ name: "a" }, { name: "b", zone: "mine" }] };
  const all = [
    { name: "a", zone: "x" },
    { name: "b", zone: "mine" },
  ];
  const expected = [{ name: "a", zone: UNKNOWN }, all[1]];

  test("a wildcard marks only where the value is not configured", async () => {
    const modifyPlan = ({ markComputedUnknown }) => markComputedUnknown("all[*].zone");
    expect((await plan(schema, { config, prior: { all }, modifyPlan })).planned.all).toEqual(
      expected,
    );
  });

  test.each([["all[*].zone"], [undefined]])(
    "the pure function finds each element's configuration, for %s",
    (paths) => {
      const arranged = (elements) => (kind === "set" ? elements.toReversed() : elements);
      const values = {
        config: toValue(schema, config),
        plan: toValue(schema, { all: arranged(all) }),
      };
      expect(fromValue(schema, markComputedUnknown({ schema, ...values, paths })).all).toEqual(
        arranged(expected),
      );
    },
  );
});
