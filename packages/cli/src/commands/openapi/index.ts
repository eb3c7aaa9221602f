import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Command, defineCommand } from "../../command.ts";
import { EXIT, type ExitCode, UsageError } from "../../errors.ts";
import { readText } from "../../files.ts";
import { shown } from "../../progress.ts";
import { loadProject, projectOptions } from "../../project/project.ts";
import {
  createProject,
  installProject,
  newSettings,
  requireEmpty,
} from "../../project/scaffold.ts";
import { Api } from "./document/api.ts";
import { type LoadOptions, loadDocument } from "./document/load.ts";
import { catalogOf } from "./project/catalog.ts";
import { applyUpdates, summaryOf, type Updates, updatesFor } from "./project/generate.ts";
import {
  DOCUMENTS,
  documentIn,
  NO_CHOICES,
  OVERLAYS,
  overlaysIn,
  readChoices,
} from "./project/sources.ts";
import { starterFiles } from "./project/starter.ts";

const generate = defineCommand({
  description:
    "With --out, starts a provider with every resource in an OpenAPI DOCUMENT, which is a file or a URL.\n" +
    "In a project, regenerates it from its copy of the document, or from a newer DOCUMENT.\n" +
    "`planwright openapi learn` then checks the resources against a sandbox.",
  more: "[DOCUMENT]",
  options: {
    out: { value: "DIR", help: "Where to start the project" },
    name: { value: "NAME", help: "The provider's name (default: from the directory's)" },
    address: { value: "SOURCE", help: "Its source address (default: example.com/NAME/NAME)" },
    "no-install": { help: "Do not install the dependencies, or write the docs" },
    overlay: { value: "FILE", multiple: true, help: "An OpenAPI overlay to apply, and to keep" },
    "remote-refs": { help: "Fetch a $ref that is a URL" },
    check: { help: "Write nothing, and exit with 3 if the generated files are out of date" },
    ...projectOptions,
  },
  async run(options, _, [document, extra]) {
    if (extra) throw new UsageError(`Unexpected argument "${extra}".`);
    const source = {
      overlays: byName(options.overlay ?? []),
      remoteRefs: options["remote-refs"] ?? false,
    };
    if (options.out === undefined) {
      if (options.name || options.address) throw new UsageError("--out is missing.");
      const { root, name } = await loadProject(options);
      return regenerate(root, name, document, source, options.check);
    }
    if (!document) throw new UsageError("DOCUMENT is missing.");
    if (options.check) throw new UsageError("--check works in a project, without --out.");
    const directory = resolve(options.out);
    const settings = newSettings(directory, options);
    await requireEmpty(directory);
    const { tree, text } = await loadDocument(document, source);
    const api = new Api(tree);
    const catalog = catalogOf(api, NO_CHOICES);
    const updates = await updatesFor(directory, settings.name, api, catalog);
    const copies = await copiesOf(text, source.overlays);
    await createProject(directory, settings, await starterFiles(settings, tree));
    await applyUpdates(directory, new Map([...copies, ...updates]));
    console.log(summaryOf(settings.name, catalog));
    if (!options["no-install"]) await installProject(directory);
    const next = [
      `cd ${shown(directory)}`,
      options["no-install"] && "npm install",
      "npm run build",
      "npx planwright openapi learn --help",
    ];
    console.log(
      `\nCreated the ${settings.name} provider. Next:\n\n  ${next.filter(Boolean).join("\n  ")}`,
    );
    return EXIT.ok;
  },
});

export const command: Command = async (name, args) =>
  args[0] === "learn"
    ? (await import("./learn/index.ts")).command(`${name} learn`, args.slice(1))
    : generate(name, args);

async function regenerate(
  root: string,
  name: string,
  document: string | undefined,
  source: Required<LoadOptions>,
  check = false,
): Promise<ExitCode> {
  const added = source.overlays.map((path) => basename(path));
  const kept = (await overlaysIn(root)).filter((path) => !added.includes(basename(path)));
  const { tree, text } = await loadDocument(document ?? documentIn(root), {
    ...source,
    overlays: byName([...kept, ...source.overlays]),
  });
  const api = new Api(tree);
  const catalog = catalogOf(api, await readChoices(root));
  const updates = await updatesFor(root, name, api, catalog);
  if (check) {
    const stale = [...updates.keys()].map((path) => `  ${shown(join(root, path))}`).join("\n");
    console.log(
      stale
        ? `These files are out of date. Run \`planwright openapi\`.\n${stale}`
        : "The generated files are up to date.",
    );
    return stale ? EXIT.differences : EXIT.ok;
  }
  await applyUpdates(
    root,
    new Map([...(await copiesOf(document && text, source.overlays)), ...updates]),
  );
  console.log(summaryOf(name, catalog));
  if (updates.size > 0 && existsSync(join(root, "docs"))) {
    console.log(
      "Run `planwright docs` to update the docs, and `planwright check` to see what would break users.",
    );
  }
  return EXIT.ok;
}

/** The order in which a project applies its copies of them. */
function byName(overlays: readonly string[]): string[] {
  return overlays.toSorted((a, b) => (basename(a) < basename(b) ? -1 : 1));
}

/** The project's own copies of a document and its overlays. */
async function copiesOf(text: string | undefined, overlays: readonly string[]): Promise<Updates> {
  const own = DOCUMENTS[text?.trimStart().startsWith("{") ? 0 : 1];
  const copies: Updates = new Map(
    text === undefined ? [] : DOCUMENTS.map((path) => [path, path === own ? text : undefined]),
  );
  for (const path of overlays) copies.set(`${OVERLAYS}/${basename(path)}`, await readText(path));
  return copies;
}
