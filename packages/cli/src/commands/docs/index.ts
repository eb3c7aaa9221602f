import { rm } from "node:fs/promises";
import { join } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT } from "../../errors.ts";
import { readIfPresent, visibleNames, writeFiles } from "../../files.ts";
import { progress, shown } from "../../progress.ts";
import { directoryOf, loadProjects, type Project, projectOptions } from "../../project/project.ts";
import { readSchemaAndBehavior, withSourcePlugin } from "../../schema/load.ts";
import { GENERATED, withUnixLineEnds } from "./markdown.ts";
import { PAGE_DIRECTORIES, renderPages } from "./pages.ts";
import { mistakesIn } from "./validate/examples.ts";

/** A page to write, or without content one to remove. */
interface Update {
  readonly path: string;
  readonly content?: string;
}

/** The Terraform Registry cuts a page off after 500 KB. */
const PAGE_LIMIT = 500_000;

export const command = defineCommand({
  description:
    "Writes docs/ in the registries' format, from the schema and from examples/.\n" +
    "It leaves alone every page that it did not generate.",
  options: {
    check: {
      help: "Write nothing, and exit with 3 if a page is out of date or an example is wrong",
    },
    ...projectOptions,
  },
  async run(options) {
    const updates: Update[] = [];
    const mistakes: string[] = [];
    for (const project of await loadProjects(options)) {
      const rendered = await render(project, options.check === true);
      updates.push(...(await updatesFor(project, rendered.pages)));
      mistakes.push(...rendered.mistakes);
    }
    if (updates.length === 0 && mistakes.length === 0) {
      console.log("The documentation is up to date.");
      return EXIT.ok;
    }
    if (options.check) {
      printList("These examples do not fit the schema.", mistakes);
      printList(
        "These pages are out of date. Run `planwright docs`.",
        updates.map(({ path }) => shown(path)),
      );
      return EXIT.differences;
    }
    for (const { path, content } of updates) {
      await (content === undefined ? rm(path) : writeFiles("", [[path, content]]));
      console.log(`${content === undefined ? "Removed" : "Wrote"} ${shown(path)}`);
    }
    return EXIT.ok;
  },
});

function printList(heading: string, lines: readonly string[]): void {
  if (lines.length > 0) console.log([heading, ...lines].join("\n  "));
}

function render(project: Project, validate: boolean) {
  return withSourcePlugin(project, async (service) => {
    const { name } = project;
    const loaded = await readSchemaAndBehavior(service);
    const { pages, configurations } = await renderPages(
      name,
      loaded,
      directoryOf(project, "examples"),
    );
    const mistakes: string[] = [];
    for (const file of validate ? configurations : [])
      mistakes.push(...(await mistakesIn(file, { name, schema: loaded.schema, service })));
    return { pages, mistakes };
  });
}

async function updatesFor(project: Project, pages: ReadonlyMap<string, string>): Promise<Update[]> {
  const docs = directoryOf(project, "docs");
  const updates: Update[] = [];
  for (const name of new Set([...pages.keys(), ...(await existingPages(docs))])) {
    const path = join(docs, name);
    const content = pages.get(name);
    const current = await readIfPresent(path);
    const kept = current !== undefined && !current.includes(GENERATED);
    const size = Buffer.byteLength((kept ? current : content) ?? "");
    if (size > PAGE_LIMIT) {
      progress(
        `Warning: ${shown(path)} has ${Math.ceil(size / 1000)} KB, and the Terraform Registry shows only ` +
          `the first ${PAGE_LIMIT / 1000}. Shorten its descriptions, or write the page by hand.`,
      );
    }
    if (kept) {
      progress(`Keeping ${shown(path)}, which was not generated. Delete it to have it generated.`);
    } else if (tidied(current) !== tidied(content)) {
      updates.push({ path, content });
    }
  }
  return updates;
}

/** Git may check a page out with Windows line ends, and an editor may trim or add space at the ends of lines. */
function tidied(page: string | undefined): string | undefined {
  if (page === undefined) return undefined;
  const lines = withUnixLineEnds(page).split("\n");
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}

async function existingPages(docs: string): Promise<string[]> {
  const pages: string[] = [];
  for (const directory of PAGE_DIRECTORIES) {
    const names = await visibleNames(join(docs, directory));
    pages.push(...names.filter((name) => name.endsWith(".md")).map((n) => `${directory}/${n}`));
  }
  return pages;
}
