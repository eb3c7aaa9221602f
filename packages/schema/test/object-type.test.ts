import { expect, test } from "vitest";
import { s } from "../src/index.ts";
import { checkSchema, rootOf } from "../src/internal.ts";

const limits = s.list(s.objectType({ cpu: s.int(), memory: s.int().optional() }));
const check = (attribute) => () => checkSchema(rootOf({ it: attribute }), "resource", "a test");

test.each([
  { name: "at the top", attribute: limits },
  { name: "in a single block", attribute: s.block({ limits }) },
])("an object type may have optional attributes $name", ({ attribute }) => {
  expect(check(attribute)).not.toThrow();
});

test.each([
  { name: "a set of blocks", attribute: s.set(s.block({ limits })) },
  { name: "a list of objects", attribute: s.list(s.object({ inner: s.object({ limits }) })) },
])("in $name, where the CLIs would crash, it may not", ({ attribute }) => {
  expect(check(attribute)).toThrow("limits[*].memory: Terraform and OpenTofu crash");
});
