import { join } from "node:path";
import type { ProviderBehavior } from "@planwright/provider/internal";
import { jsonText, readJsonIfPresent } from "../files.ts";
import { shown } from "../progress.ts";
import type { Project } from "../project/project.ts";
import { isRecord } from "../project/settings.ts";
import { type ByName, CONCEPTS, type ProviderSchema } from "./model.ts";

/** The schema of one release. */
export interface Snapshot {
  readonly version?: string;
  readonly schema: ProviderSchema;
  /** A snapshot that 0.1.0 wrote has none. */
  readonly behavior?: ProviderBehavior;
}

const FORMAT = "planwright-schema-1";

/** Where a project keeps the snapshot of its last release. */
export function snapshotPath({ root, name }: Project): string {
  return join(root, "released", `${name}.schema.json`);
}

export function snapshotText(snapshot: Snapshot): string {
  return jsonText({ format: FORMAT, ...snapshot });
}

export async function readSnapshot(path: string): Promise<Snapshot | undefined> {
  const json = await readJsonIfPresent(path);
  if (json === undefined) return undefined;
  if (
    isRecord(json) &&
    json.format === FORMAT &&
    isSchema(json.schema) &&
    isBehavior(json.behavior)
  ) {
    return json as unknown as Snapshot;
  }
  throw new Error(
    `${shown(path)} is not a schema snapshot that this version of planwright can read. ` +
      "Give --against one that `planwright release` wrote, or that release's executable.",
  );
}

function isSchema(schema: unknown): boolean {
  const parts = ["provider", "identities", "functions", ...Object.keys(CONCEPTS)];
  if (!isRecord(schema) || !parts.every((part) => isRecord(schema[part]))) return false;
  const named = ["identities", ...Object.keys(CONCEPTS)].flatMap((part) =>
    Object.values(schema[part] as object),
  );
  return [schema.provider, ...named].every(
    (type) => isRecord(type) && typeof type.version === "number" && areMembers(type.members),
  );
}

function areMembers(members: unknown): boolean {
  const isMember = (member: unknown) =>
    isRecord(member) &&
    (member.kind === "attribute" ? isRecord(member.type) : areMembers(member.members));
  return isRecord(members) && Object.values(members).every(isMember);
}

function isBehavior(behavior: unknown): boolean {
  if (behavior === undefined) return true;
  if (!isRecord(behavior) || !isRecord(behavior.types)) return false;
  const kinds = Object.values(CONCEPTS).map((kind) => (behavior.types as ByName<unknown>)[kind]);
  const isType = (type: unknown) => isRecord(type) && isRecord(type.attributes);
  return (
    isType(behavior.provider) &&
    kinds.every((types) => isRecord(types) && Object.values(types).every(isType))
  );
}
