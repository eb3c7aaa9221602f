import type { Api, Item, Module } from "./model.ts";
import { allItems, type Show } from "./signatures.ts";

/** The declarations alone, so that a difference in the report is a difference in the API. */
export function renderReport({ member, modules, supporting }: Api, show: Show): string {
  const sections = modules.map((module) => section(module.specifier, exportsOf(module, show)));
  if (supporting.length > 0) sections.push(section("Not exported", supporting.map(show)));
  const title = `# API report: ${member.manifest.name}`;
  const note = "Written by `npm run api`. CI fails when the API and this file differ.";
  return `${[title, note, ...sections].join("\n\n")}\n`;
}

function exportsOf({ items, reexports }: Module, show: Show): string[] {
  const lines = reexports.map(({ name, from }) => `export { ${name} } from "${from}";`);
  const declare = (item: Item) => `// ${item.name}\n${show(item)}`.trim();
  return [lines.join("\n"), ...items.map(declare)].filter(Boolean);
}

function section(title: string, declarations: readonly string[]): string {
  return `## ${title}\n\n\`\`\`ts\n${declarations.join("\n\n")}\n\`\`\``;
}

/** What the public API may not have: an export with no doc comment, or `any`. */
export function findFaults(api: Api): string[] {
  const undocumented = api.modules.flatMap(({ specifier, items }) =>
    items
      .filter((item) => !item.doc && !item.isGenerated)
      .map(({ name }) => `${specifier}: ${name} has no doc comment.`),
  );
  const loose = allItems(api)
    .filter((item) => item.usesAny)
    .map(
      ({ name }) =>
        `${api.member.manifest.name}: ${name} uses \`any\`. Use \`unknown\` or \`never\`.`,
    );
  return [...undocumented, ...loose];
}
