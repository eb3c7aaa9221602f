import { basename, resolve } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT, UsageError } from "../../errors.ts";
import { shown } from "../../progress.ts";
import {
  isFile,
  loadProject,
  loadProjects,
  type Project,
  projectOptions,
} from "../../project/project.ts";
import { announcesBreak, parseVersion } from "../../project/version.ts";
import { formatChange, type Impact, type SchemaChange } from "../../schema/change.ts";
import { compareSchemas } from "../../schema/compare.ts";
import { readSchemaAndBehavior, withPlugin, withSourcePlugin } from "../../schema/load.ts";
import { readSnapshot, type Snapshot, snapshotPath } from "../../schema/snapshot.ts";
import { compareBehavior } from "./behavior/compare.ts";
import { missingUpgraders } from "./upgraders.ts";

const HEADINGS: readonly (readonly [Impact, string])[] = [
  ["unchecked", "Not compared:"],
  ["state", "Stored state would break. Give each a version above the last, and an upgrader:"],
  ["replace", "Objects would be replaced:"],
  ["breaking", "Configurations would break:"],
  ["compatible", "Compatible:"],
];

export const command = defineCommand({
  description:
    "Compares the schema with the last release's, and names what would break users.\n" +
    "A new major version may break configurations and replace objects, but never break stored state.",
  options: {
    against: {
      value: "FILE",
      help: "A snapshot or a provider executable (default: released/NAME.schema.json)",
    },
    "against-version": { value: "X.Y.Z", help: "The last release's version, if FILE lacks it" },
    version: { value: "X.Y.Z", help: "The next version (default: the one in package.json)" },
    ...projectOptions,
  },
  async run(options) {
    const projects = options.against ? [await loadProject(options)] : await loadProjects(options);
    let passed = true;
    for (const project of projects) {
      const found = await lastRelease(project, options.against);
      const last = found && { ...found, version: options["against-version"] ?? found.version };
      passed = (await check(project, last, options.version ?? project.version)) && passed;
    }
    return passed ? EXIT.ok : EXIT.differences;
  },
});

async function lastRelease(project: Project, against?: string): Promise<Snapshot | undefined> {
  if (against === undefined) return readSnapshot(snapshotPath(project));
  const path = resolve(against);
  if (!isFile(path)) throw new UsageError(`${shown(path)} is not a file.`);
  if (path.endsWith(".json")) return readSnapshot(path);
  const { schema, behavior } = await withPlugin({ executable: path }, readSchemaAndBehavior);
  return { schema, behavior, version: /_v(\d+\.\d+\.\d+)/.exec(basename(path))?.[1] };
}

async function check(project: Project, last: Snapshot | undefined, next: string | undefined) {
  const changes = await withSourcePlugin(project, async (service) => {
    const { schema, behavior } = await readSchemaAndBehavior(service);
    if (!last) return [];
    const missing = await missingUpgraders(service, last.schema, schema);
    return [
      ...compareSchemas(last.schema, schema),
      ...missing,
      ...compareBehavior(last, { schema, behavior }),
    ];
  });
  if (!last) {
    const path = shown(snapshotPath(project));
    console.log(`The schema is valid. Without ${path} there is no release to compare it with.`);
    return true;
  }
  printChanges(changes);

  const has = (wanted: Impact) => changes.some(({ impact }) => impact === wanted);
  const release = `${project.name} ${last.version ?? "as released"}`;
  if (!has("state") && !has("replace") && !has("breaking")) {
    const limit = has("unchecked") ? " in what could be compared" : "";
    console.log(`Nothing breaks for users of ${release}${limit}.`);
    return true;
  }
  const announced =
    last.version !== undefined && announcesBreak(parseVersion(last.version), parseVersion(next));
  if (announced && !has("state")) {
    console.log(`Version ${next} may break users of ${release}. Tell them in its release notes.`);
    return true;
  }
  const wayOut =
    last.version === undefined
      ? "show that this is a new major version, by giving the last one as --against-version"
      : "raise the major version";
  const remedy = has("state") ? "" : ` Undo that, or ${wayOut}.`;
  console.log(`This would break users of ${release}.${remedy}`);
  return false;
}

function printChanges(changes: readonly SchemaChange[]): void {
  for (const [impact, heading] of HEADINGS) {
    const lines = changes.filter((change) => change.impact === impact).map(formatChange);
    if (lines.length > 0) console.log(`${[heading, ...lines].join("\n  ")}\n`);
  }
}
