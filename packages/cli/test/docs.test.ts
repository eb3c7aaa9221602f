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
    "functions/join.md": `${expected["functions/join.md"]}\n`.replaceAll("\n", " \r\n"),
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

const richProvider = thingProvider(
  `project: s.string().plan(requiresReplace()),
   zone: s.string().optional().computed().plan(requiresReplace({ when: "configured" })),
   size: s.int().optional().plan(requiresReplace({ when: () => true })),
   tier: s.enum(["free", "paid"]).optional(),
   days: s.map(s.list(s.enum(["mon", "tue"]))).optional(),
   grid: s.list(s.list(s.object({ side: s.enum(["l", "r"]) }))).optional(),
   owner: s.object({ name: s.string() }).optional(),
   disk: s.list(s.block({ kind: s.string().plan(requiresReplace()) })),
   url: s.string().computed()`,
  'import: "{project}/{zone}", update: ({ planned }) => planned',
);

test("writes what the protocol does not carry, and warns of a page that is too long", async () => {
  const directory = await project({
    "src/main.ts": richProvider,
    "examples/provider/notes.md": "é".repeat(250_000),
  });
  const { code, output } = await planwright(directory, ["docs"]);
  expect(code).toBe(0);
  expect(output.match(/Warning: .*? KB/g)).toEqual(["Warning: docs/index.md has 501 KB"]);
  const page = await readFile(join(directory, "docs/resources/thing.md"), "utf8");
  expect(page.split("\n")).toEqual(
    expect.arrayContaining([
      "- `project` (String) Changing it replaces the resource.",
      "- `zone` (String) Changing it replaces the resource, but removing it does not.",
      "- `size` (Number) Changing it may replace the resource.",
      "- `kind` (String) Changing it replaces the resource.",
      "- `url` (String)",
      "- `tier` (String) One of `free`, `paid`.",
      "- `days` (Map of List of String) Each value is one of `mon`, `tue`.",
      "- `side` (String) One of `l`, `r`.",
      "The import id has the form `{project}/{zone}`.",
      '  id = "PROJECT/ZONE"',
    ]),
  );
});

const validExample = `# Other providers and undeclared names are not this provider's business.
provider "acme" { alias = "b" }
resource "other_thing" "a" { été = { in = 1e3, if = x.for } }
resource "acme_thing" "a" {
  for_each = toset(["a"])
  project  = "p-\${var.name}"
  size     = "3" // Converted.
  tier     = var.big ? "paid" : "free"
  days     = { "a b" = ["mon", lower("TUE")], c : [] }
  grid     = [for row in var.rows : [{ side = row }]]
  owner    = { name = 5 }
  zone     = <<-EOT
    %{ if true }a%{ endif } "
  EOT
  /* Two ways to write blocks. */
  disk { kind = "ssd" }
  dynamic "disk" {
    for_each = var.disks
    content { kind = disk.value }
  }
  lifecycle { ignore_changes = [size] }
}
output "url" { value = acme_thing.a["a"].url }`;

const wrongExample = `resource "acme_thing" "a" {
  projcet = "p"
  size    = "big"
  url     = "u"
  disk    = [{ kind = "ssd" }]
  owner { name = "n" }
}
resource "acme_thing" "b" {
  project = acme_thing.a.nmae
  days    = { a = ["sun"] }
}
resource "acme_thing" "c" {
  project = provider::acme::missing()
  owner   = { nmae = "n" }
  dynamic "disk" {
    for_each = []
    content {}
  }
}
data "acme_thing" "a" {}
provider "acme" { region = "r" }`;

test("--check validates each example against the schema", async () => {
  const folder = "examples/resources/acme_thing";
  const directory = await project({
    "src/main.ts": richProvider,
    [`${folder}/resource.tf`]: validExample,
    [`${folder}/resource-wrong.tf`]: wrongExample,
    [`${folder}/import.tf`]: "import {\n  to = \n}",
  });
  expect(await planwright(directory, ["docs"])).toMatchObject({ code: 0 });
  const { code, output } = await planwright(directory, ["docs", "--check"]);
  expect(output.replaceAll(`  ${folder}/`, "").split("\n").slice(1)).toEqual([
    "These examples do not fit the schema.",
    expect.stringMatching(/^import.tf:[23]: This is not valid HCL.$/),
    ...[
      "1: project is required.",
      "2: There is no argument projcet.",
      "3: size needs a number here.",
      "4: url is read-only.",
      '5: disk is a block, so write it without "=".',
      '6: owner is an argument, so write it with "=".',
    ].map((line) => `resource-wrong.tf:${line}`),
    expect.stringMatching(/^resource-wrong.tf:8: .*days\["a"\]\[0\].*"mon"/),
    ...[
      "9: acme_thing has no attribute nmae.",
      "13: There is no function missing.",
      "14: name is required.",
      "14: There is no argument nmae.",
      "17: kind is required.",
      "20: There is no data source acme_thing.",
      "21: There is no argument region.",
    ].map((line) => `resource-wrong.tf:${line}`),
  ]);
  expect(code).toBe(3);
});

test("knows of the provider's settings, old names, identities, functions' arguments and stray folders", async () => {
  const directory = await project({
    "src/main.ts": `import { defineProvider, resetTo, s, serve } from "@planwright/provider";
      const map = s.map(s.string()).optional();
      const acme = defineProvider({ name: "acme", schema: { region: s.string(), labels: map } });
      const thing = acme.resource("thing", {
        schema: {
          name: s.string().formerly("title"),
          zone: s.string().defaultFromProvider("region"),
          ttl: s.int().optional().computed().plan(resetTo(60)),
          tags: map,
          all: s.map(s.string()).mergedFrom("tags", { provider: "labels" }),
        },
        identity: { schema: { name: s.string() } },
        import: "{name}", create() {}, read() {}, update() {}, delete() {},
      });
      const same = acme.function("same", { parameters: { a: s.string() }, returns: s.string(), call() {} });
      await serve(acme, [thing, same]);`,
    "examples/resources/acme_thign/resource.tf": "",
    "examples/provider/a.tf": `locals {
        a = [provider::acme::same("a"), provider::acme::same(local.list...)]
        b = provider::acme::same("a", ["b", "c"])
      }
      import {
        to       = acme_thing.a["x"]
        identity = { name = "a", nmae = "a" }
      }`,
  });
  const written = await planwright(directory, ["docs"]);
  expect(written.output).toContain("Warning: no page shows examples/resources/acme_thign,");
  const page = await readFile(join(directory, "docs/resources/thing.md"), "utf8");
  for (const text of [
    "### Required\n\n- `name` (String)",
    "- `zone` (String) Defaults to the provider's `region`.\n",
    "- `ttl` (Number) Goes back to `60` when it is removed.\n",
    "- `all` (Map of String) The provider's `labels`, with `tags` over it.\n",
  ])
    expect(page).toContain(text);
  const { output } = await planwright(directory, ["docs", "--check"]);
  expect(output.match(/a\.tf:.*/g)).toEqual([
    "a.tf:3: The number of arguments of same is 1, and not 2.",
    "a.tf:7: There is no argument nmae.",
  ]);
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
