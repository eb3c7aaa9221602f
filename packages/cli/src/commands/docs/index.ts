import { rm } from "node:fs/promises";
import { join } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT } from "../../errors.ts";
import { readIfPresent, visibleNames, writeFiles } from "../../files.ts";
import { progress, shown } from "../../progress.ts";
import { directoryOf, loadProjects, type Project, projectOptions } from "../../project/project.ts";
import { readSchema, withSourcePlugin } from "../../schema/load.ts";
import { GENERATED, withUnixLineEnds } from "./markdown.ts";
import { PAGE_DIRECTORIES, renderPages } from "./pages.ts";

/** A page to write, or without content one to remove. */
interface Update {
  readonly path: string;
  readonly content?: string;
}

export const command = defineCommand({
  description:
    "Writes docs/ in the registries' format, from the schema and from examples/.\n" +
    "It leaves alone every page that it did not generate.",
  options: {
    check: { help: "Write nothing, and exit with 3 if a page is out of date" },
    ...projectOptions,
  },
  async run(options) {
    const updates: Update[] = [];
    for (const project of await loadProjects(options)) updates.push(...(await updatesFor(project)));
    if (updates.length === 0) {
      console.log("The documentation is up to date.");
      return EXIT.ok;
    }
    if (options.check) {
      const paths = updates.map(({ path }) => `  ${shown(path)}`).join("\n");
      console.log(`These pages are out of date. Run \`planwright docs\`.\n${paths}`);
      return EXIT.differences;
    }
    for (const { path, content } of updates) {
      await (content === undefined ? rm(path) : writeFiles("", [[path, content]]));
      console.log(`${content === undefined ? "Removed" : "Wrote"} ${shown(path)}`);
    }
    return EXIT.ok;
  },
});

async function updatesFor(project: Project): Promise<Update[]> {
  const { schema } = await withSourcePlugin(project, readSchema);
  const pages = await renderPages(project.name, schema, directoryOf(project, "examples"));
  const docs = directoryOf(project, "docs");
  const updates: Update[] = [];
  for (const name of new Set([...pages.keys(), ...(await existingPages(docs))])) {
    const path = join(docs, name);
    const content = pages.get(name);
    // Git may have checked the page out with Windows line ends.
    const current = await readIfPresent(path).then((text) => text && withUnixLineEnds(text));
    if (current !== undefined && !current.includes(GENERATED)) {
      progress(`Keeping ${shown(path)}, which was not generated. Delete it to have it generated.`);
    } else if (current !== content) {
      updates.push({ path, content });
    }
  }
  return updates;
}

async function existingPages(docs: string): Promise<string[]> {
  const pages: string[] = [];
  for (const directory of PAGE_DIRECTORIES) {
    const names = await visibleNames(join(docs, directory));
    pages.push(...names.filter((name) => name.endsWith(".md")).map((n) => `${directory}/${n}`));
  }
  return pages;
}
