import { ignoreCase, s, toValue } from "@planwright/schema";
import { rootOf } from "@planwright/schema/internal";
import { expect, test } from "vitest";
import { applyIgnoreChanges } from "../src/internal.ts";
import { computed, either, optional, UNKNOWN } from "./support.ts";

const item = s.object({ name: optional, port: s.int().default(443), id: computed });
const schema = {
  text: optional.equivalent(ignoreCase()),
  secret: optional.writeOnly(),
  either,
  size: s.int().default(1),
  tags: s.map(s.string()).optional(),
  list: s.list(item).optional(),
  set: s.set(item).optional(),
  map: s.map(item).optional(),
};
const saved = { name: "a", port: 80, id: "1" };
const written = { name: "a", port: 80 };

test.each([
  {
    name: "an ignored edit is undone, and a write-only value stays",
    config: { text: "new", secret: "s" },
    planned: { text: "old", either: "kept" },
    inForce: { text: "old", secret: "s" },
  },
  { name: "so is an ignored addition", config: { list: [written] }, planned: {}, inForce: {} },
  {
    name: "and the ignored removal of a value that has a default",
    config: {},
    planned: { size: 5 },
    inForce: { size: 5 },
  },
  {
    name: "one key may be ignored while another changes",
    config: { tags: { b: "new" }, map: { b: { name: "b" } } },
    prior: { tags: { a: "old" }, map: { a: saved } },
    planned: { tags: { a: "old", b: "new" }, map: { a: saved, b: { name: "b", port: 443 } } },
    inForce: { tags: { a: "old", b: "new" }, map: { a: written, b: { name: "b" } } },
  },
  {
    name: "ignored collections come back without computed values",
    config: { list: [], set: [{ name: "b" }] },
    prior: { list: [saved], set: [saved] },
    planned: { list: [saved], set: [{ ...saved, id: UNKNOWN }] },
    inForce: { list: [written], set: [written] },
  },
  {
    name: "a respelling and a default stay as the user wrote them",
    config: { text: "A", set: [{ name: "a" }] },
    planned: { text: "a", set: [{ name: "a", port: 443, id: UNKNOWN }] },
  },
  {
    name: "so does a default that the provider overrules",
    config: { set: [{ name: "a" }] },
    prior: { set: [saved] },
    planned: { size: 2, set: [{ ...saved, port: UNKNOWN }] },
  },
])("$name", ({ config, planned, prior = planned, inForce = config }) => {
  const state = (plain) => toValue(schema, { size: 1, ...plain });
  const actual = applyIgnoreChanges(
    rootOf(schema),
    toValue(schema, config),
    state(planned),
    state(prior),
  );
  expect(actual).toEqual(toValue(schema, inForce));
});
