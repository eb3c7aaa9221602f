import type { TypeBehavior } from "@planwright/provider/internal";
import { getOwn } from "@planwright/types";
import { type Difference, differences, paired, type SchemaChange } from "../../../schema/change.ts";
import { CONCEPTS, type Concept } from "../../../schema/model.ts";
import type { Snapshot } from "../../../schema/snapshot.ts";
import { compareAttributes } from "./attributes.ts";
import { partsBelow, type Side, sideOf } from "./side.ts";
import { droppedValues } from "./unreadable.ts";

const UNSEEN = "defaults, what forces replacement, unreadable attributes, choices and import ids";

/** The differences between two releases that the protocol does not carry, and what is not known. */
export function compareBehavior(last: Snapshot, next: Snapshot): SchemaChange[] {
  const changes: SchemaChange[] = [];
  const undescribed: string[] = [];
  const add = (subject: string, found: Difference[]) => {
    for (const difference of found) changes.push({ subject, ...difference });
  };
  if (next.behavior) {
    const provider = ({ schema, behavior }: Snapshot) =>
      sideOf(schema.provider, behavior?.provider);
    add("provider", compareAttributes(provider(last), provider(next)));
  }
  for (const concept of Object.keys(CONCEPTS) as Concept[]) {
    const noun = CONCEPTS[concept];
    for (const [name, old, current] of paired(last.schema[concept], next.schema[concept])) {
      if (!old || !current) continue;
      const before = sideOf(old, last.behavior && getOwn(last.behavior.types[noun], name));
      const after = sideOf(current, next.behavior && getOwn(next.behavior.types[noun], name));
      if (after.behavior) add(`${noun} ${name}`, compareAttributes(before, after));
      if (concept === "resources") add(`${noun} ${name}`, compareResources(before, after));
      if (!before.behavior || !after.behavior) undescribed.push(`${noun} ${name}`);
    }
  }
  if (undescribed.length === 0) return changes;
  const reason = !last.behavior
    ? "the last release does not record them"
    : !next.behavior
      ? "the provider's SDK is too old to tell them"
      : "another executable serves the type, or did";
  const subject = last.behavior && next.behavior ? abridged(undescribed) : "every type";
  const change = `${UNSEEN}, because ${reason}`;
  return [{ subject, path: "", change, impact: "unchecked" }, ...changes];
}

function abridged(names: readonly string[]): string {
  const more = names.length > 5 ? ` and ${names.length - 5} more` : "";
  return names.slice(0, 5).join(", ") + more;
}

function compareResources(before: Side, after: Side): Difference[] {
  const dropped = droppedValues(before, after);
  if (!before.behavior || !after.behavior) return dropped;
  const oldest = ({ behavior, version }: Side) => Math.min(version, ...(behavior?.upgraders ?? []));
  const code = [...new Set([after, before].flatMap(planningCode))];
  return [
    ...dropped,
    ...compareImports(before.behavior.import, after.behavior.import),
    ...differences("", [
      [
        oldest(before) < before.version && oldest(before) < oldest(after),
        `no longer upgrades state from version ${oldest(before)}`,
        "breaking",
      ],
      [code.length > 0, `what its code plans (${abridged(code)})`, "unchecked"],
    ]),
  ];
}

/** Code that is gone changes plans as much as code that is new. */
function planningCode({ behavior, root }: Side): string[] {
  const own = partsBelow(root).flatMap(({ path, planCode, replace, equivalences }) => [
    ...(planCode ? [`a modifier of ${path}`] : []),
    ...(replace && equivalences?.includes("function") ? [`an equivalence of ${path}`] : []),
  ]);
  return [...(behavior?.planCode ?? []), ...own];
}

function compareImports(was: TypeBehavior["import"], is: TypeBehavior["import"]): Difference[] {
  if (!was || !is) {
    return differences("", [
      [!!was, "can no longer be imported", "breaking"],
      [!!is, "can now be imported", "compatible"],
    ]);
  }
  const byFunction = was === true || is === true;
  return differences("", [
    [byFunction, "the form of its import id, which a function reads", "unchecked"],
    [!byFunction && was !== is, `changed its import id from ${was} to ${is}`, "breaking"],
  ]);
}
