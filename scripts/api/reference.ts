import { headingAnchors } from "../lib/markdown.ts";
import { SCOPE } from "../lib/workspace.mjs";
import type { Api, Item, Module } from "./model.ts";
import type { Show } from "./signatures.ts";

const NOTE = "<!-- Written by `npm run api` from the doc comments. Edit those, not this page. -->";

/** The page that lists the packages. */
export function renderIndex(apis: readonly Api[]): string {
  const rows = apis.map(
    ({ member: { id, manifest } }) =>
      `| [\`${manifest.name}\`](${id}.md) | ${manifest.description} |`,
  );
  const advice =
    "Most providers import only `@planwright/provider`, and `@planwright/testing` in their tests. " +
    "A subpath that is not listed here is internal and may change in any release.";
  return page(["# API reference", advice, ["| Package | Job |", "|---|---|", ...rows].join("\n")]);
}

/** One package's page: a table of its exports, then each with its declaration and comments. */
export function renderReference(api: Api, show: Show): string {
  const modules = api.modules.map(withoutGenerated);
  const { name, description = "" } = api.member.manifest;
  const exported = modules.flatMap((module) => module.items);
  const anchors = headingAnchors(exported.map((item) => item.name));
  const link = (item: Item) => `[\`${item.name}\`](#${anchors[exported.indexOf(item)]})`;
  return page([
    `# ${name}`,
    description,
    ...modules.flatMap((module) => [
      `## Exports of \`${module.specifier}\``,
      contents(
        "Function or value",
        module.items.filter((item) => !item.isType),
        link,
      ),
      contents(
        "Type",
        module.items.filter((item) => item.isType),
        link,
      ),
      ...reexportNotes(module),
      module.items.length + module.reexports.length === 0 ? "None." : "",
      ...module.items.flatMap((item) => describe(item, show)),
    ]),
  ]);
}

/** Protocol messages would bury the rest of a page, and their `.proto` file describes them better. */
function withoutGenerated(module: Module): Module {
  return { ...module, items: module.items.filter((item) => !item.isGenerated) };
}

function page(blocks: readonly string[]): string {
  return `${[NOTE, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

function contents(title: string, items: readonly Item[], link: (item: Item) => string): string {
  if (items.length === 0) return "";
  const rows = items.map((item) => `| ${link(item)} | ${summary(item.doc)} |`);
  return [`| ${title} | Summary |`, "|---|---|", ...rows].join("\n");
}

function summary(doc: string): string {
  const [paragraph = ""] = toMarkdown(doc).split("\n\n");
  const [sentence = ""] = paragraph.replaceAll("\n", " ").split(/(?<=\.) (?=[A-Z`])/);
  return sentence.replaceAll("|", "\\|");
}

function reexportNotes({ reexports }: Module): string[] {
  return [...new Set(reexports.map(({ from }) => from))].map((source) => {
    const names = reexports.filter(({ from }) => from === source).map(({ name }) => `\`${name}\``);
    const [id] = source.slice(SCOPE.length).split("/");
    return `Re-exported from [\`${source}\`](${id}.md): ${names.join(", ")}.`;
  });
}

function describe(item: Item, show: Show): string[] {
  const members = item.members.map(
    ({ name, doc }) => `- \`${name}\`: ${toMarkdown(doc).replace(/\n(?=.)/g, "\n  ")}`,
  );
  return [
    `### \`${item.name}\``,
    item.signature && `\`\`\`ts\n${show(item)}\n\`\`\``,
    toMarkdown(item.doc),
    [...new Set(members)].join("\n"),
  ];
}

function toMarkdown(doc: string): string {
  return doc
    .replace(/\{@link ([^}\s|]+)[^}]*\}/g, "`$1`")
    .replace(/^@(?:param|typeParam|template) (\S+)(?: -)?/gm, "\n`$1`:")
    .replace(/^@(\w)(\w*)/gm, (_, first, rest) => `\n**${first.toUpperCase()}${rest}:**`)
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
