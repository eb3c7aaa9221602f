import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { members } from "../../scripts/lib/workspace.mjs";
import { docBlocks, docExample } from "./examples.ts";

test("each package's README has an example", () => {
  const bare = members("packages").filter(({ id }) => !docBlocks(`packages/${id}/README.md`)[0]);
  expect(bare.map(({ id }) => id)).toEqual([]);
});

test.each([
  { id: "types", prints: '{"id":9007199254740993}' },
  { id: "schema", prints: "port: must be at most 65535" },
  { id: "plan", prints: "{ id: 'd-1', size: 20, zone: 'east' }\n0" },
  { id: "flatmap", prints: '{"tags":{"example.com/team":"web"}}' },
])("the example of $id prints what its comments say", ({ id, prints }) => {
  const args = ["--conditions=planwright-source", docExample(`packages/${id}/README.md`, 0)];
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(execFileSync(process.execPath, args, { encoding: "utf8", env })).toContain(prints);
});
