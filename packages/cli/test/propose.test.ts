import { s } from "@planwright/provider";
import { rootOf } from "@planwright/schema/internal";
import { expect, test } from "vitest";
import { propose } from "../src/probe/propose.ts";

const root = rootOf({
  id: s.string().computed(),
  rule: s.set(s.block({ port: s.int(), id: s.string().computed() })),
});
const object = (entries) => ({ kind: "object", entries });
const whole = (id, elements) => object({ id, rule: { kind: "set", elements } });

test("a set's elements keep their computed values, with a few reads of each", () => {
  const ports = [...Array(500).keys()];
  let reads = 0;
  const counted = (entries) => ({
    kind: "object",
    get entries() {
      reads++;
      return entries;
    },
  });
  const prior = ports.map((port) => counted({ port, id: `r${port}` })).reverse();
  const config = [...ports, 9999].map((port) => object({ port, id: null }));
  const kept = ports.map((port) => object({ port, id: `r${port}` }));
  expect(propose(root, whole("a", prior), whole(null, config))).toEqual(
    whole("a", [...kept, object({ port: 9999, id: null })]),
  );
  expect(reads / ports.length).toBeLessThan(30);
});
