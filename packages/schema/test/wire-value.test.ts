import { expect, test } from "vitest";
import { s } from "../src/index.ts";
import { fromWire } from "../src/internal.ts";

const object = (v) => ({ kind: "object", entries: { v } }) as const;

test("a dynamic attribute's null keeps its type inside a list of blocks", () => {
  const { node } = s.list(s.block({ v: s.dynamic().optional() }));
  const elements = ["string", "dynamic"].map((kind) => ({
    kind: "object",
    attributes: { v: { kind } },
  }));
  const value = { kind: "tuple", elements: [object(null), object(null)] };
  expect(
    fromWire(node, { kind: "dynamic", type: { kind: "tuple", elements }, value } as never),
  ).toEqual({
    kind: "list",
    elements: [object({ kind: "dynamic", type: { kind: "string" }, value: null }), object(null)],
  });
});
