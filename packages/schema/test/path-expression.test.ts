import { formatPath } from "@planwright/types";
import { expect, test } from "vitest";
import { s } from "../src/index.ts";
import { locate, parsePath, rootOf } from "../src/internal.ts";

const schema = {
  pools: s.list(s.object({ id: s.string() })),
  origins: s.set(s.block({ port: s.int() })),
  routes: s.map(s.object({ to: s.string() })),
  pair: s.tuple([s.string(), s.bool()]),
  free: s.dynamic(),
};
const root = rootOf(schema);
const name = (name: string) => ({ kind: "attribute", name });
const key = (key: string) => ({ kind: "key", key });

test.each([
  ["", []],
  ["pools[1].id", [name("pools"), { kind: "index", index: 1 }, name("id")]],
  ["pools.1.id", [name("pools"), { kind: "index", index: 1 }, name("id")]],
  ["pools[*].id", [name("pools"), { kind: "all" }, name("id")]],
  ["origins[0]", [name("origins"), { kind: "element", index: 0 }]],
  ["pair[1]", [name("pair"), { kind: "index", index: 1 }]],
  ["routes.0", [name("routes"), key("0")]],
  ['routes["*"]', [name("routes"), key("*")]],
  ['routes[""]', [name("routes"), key("")]],
  ['routes["a.\\"]"].to', [name("routes"), key('a."]'), name("to")]],
])("reads %j", (text, selectors) => {
  expect(parsePath(root, text).selectors).toEqual(selectors);
});

test.each([
  ["pool", 'nothing at "pool" (there are: pools, origins, routes, pair, free)', ""],
  ["pools.id", 'nothing at ".id"', "pools"],
  ["pools[0].di", 'nothing at ".di" (there are: id)', "pools[0]"],
  ["pair[2]", 'nothing at "[2]"', "pair"],

  ["pools[", 'cannot be read from "["', "pools"],
  ["pools..id", 'cannot be read from "..id"', "pools"],
])("refuses %j, which an error still locates as nearly as it can", (text, problem, nearest) => {
  expect(() => parsePath(root, text)).toThrow(problem);
  expect(locate(root, [], text).length > 0 ? formatPath(locate(root, [], text)) : "").toBe(nearest);
});

test("a path goes on inside a dynamic value, where an error stops", () => {
  expect(parsePath(root, "free.deep[1]").members).toEqual([
    key("deep"),
    { kind: "index", index: 1 },
  ]);
  expect(formatPath(locate(root, [], "free.deep"))).toBe("free");
});

test("a place starts at its base, and stops before a wildcard", () => {
  const base = [{ kind: "attribute", name: "pools" }] as const;
  expect(formatPath(locate(root, base, "[2].id"))).toBe("pools[2].id");
  expect(formatPath(locate(root, base, "[*].id"))).toBe("pools");
});
