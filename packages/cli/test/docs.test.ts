import { cp, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../src/files.ts";
import { packageDirectory, planwright, project, thingProvider } from "./support.ts";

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

test("reads files and descriptions as people save them", async () => {
  const example = 'resource "acme_thing" "café" {\r\n  a = "x"\r\n}\r\n';
  const appleDouble = Buffer.from([0, 5, 22, 7, 0, 2, 0, 0, 0xff]);
  const folder = "examples/resources/acme_thing";
  const directory = await project({
    "src/main.ts": thingProvider(
      'a: s.string().default("`x`").describe("One.\\r\\n\\r\\nTwo.\\rThree.")',
      'description: "First.\\r\\n\\r\\nSecond."',
    ),
    [`${folder}/resource.tf`]: Buffer.from(`\uFEFF${example}`, "utf16le"),
    [`${folder}/notes.md`]: "\uFEFF--- \r\nsubcategory: Things\r\n---\r\nA note.",
    [`${folder}/._resource.tf`]: appleDouble,
    [`${folder}/.terraform.lock.hcl`]: "locked",
    "docs/resources/._thing.md": appleDouble,
  });
  expect(await planwright(directory, ["docs"])).toMatchObject({ code: 0 });
  const page = await readFile(join(directory, "docs/resources/thing.md"), "utf8");
  expect(page).toContain('subcategory: "Things"\ndescription: "First."');
  expect(page).toContain(`\`\`\`terraform\n${example.replaceAll("\r", "")}\`\`\`\n\nA note.`);
  expect(page).toContain('One.\n\n  Two.\n  Three. Defaults to `` "`x`" ``.');
  expect(page).not.toMatch(/\r|locked/);
  expect(await planwright(directory, ["docs", "--check"])).toMatchObject({ code: 0 });
});
