import { cp, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../src/files.ts";
import { packageDirectory, planwright, project } from "./support.ts";

const fixture = join(packageDirectory, "test/fixtures/every-concept");

async function pagesOf(directory) {
  const docs = join(directory, "docs");
  const names = (await readdir(docs, { recursive: true })).filter((name) => name.endsWith(".md"));
  const pages = names.map(async (name) => [name, await readFile(join(docs, name), "utf8")]);
  return Object.fromEntries(await Promise.all(pages));
}

test("writes a page for every concept, and keeps only its own pages up to date", async () => {
  const directory = await project({});
  await cp(fixture, directory, { recursive: true });
  await rm(join(directory, "docs"), { recursive: true });
  const expected = await pagesOf(fixture);
  expect(Object.keys(expected)).toHaveLength(8);
  expect(await planwright(directory, ["docs"])).toMatchObject({ code: 0 });
  expect(await pagesOf(directory)).toEqual(expected);
  expect(await planwright(directory, ["docs", "--check"])).toMatchObject({ code: 0 });

  const mine = { "index.md": "Mine.", "guides/start.md": "Mine too." };
  const edits = {
    ...mine,
    "resources/gone.md": expected["index.md"],
    "actions/purge.md": `${expected["actions/purge.md"]}An edit.`,
    "functions/join.md": expected["functions/join.md"].replaceAll("\n", "\r\n"),
  };
  await writeFiles(join(directory, "docs"), Object.entries(edits));
  const check = await planwright(directory, ["docs", "--check"]);
  expect(check.output).toMatch(
    /docs`.\n {2}docs\/actions\/purge.md\n {2}docs\/resources\/gone.md$/,
  );
  expect(check.code).toBe(3);
  expect(await pagesOf(directory)).toEqual({ ...expected, ...edits });

  await planwright(directory, ["docs"]);
  const crlf = { "functions/join.md": edits["functions/join.md"] };
  expect(await pagesOf(directory)).toEqual({ ...expected, ...mine, ...crlf });
});
