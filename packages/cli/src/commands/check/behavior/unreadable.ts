import { Holds, valueType } from "@planwright/schema/internal";
import { typesEqual } from "@planwright/types";
import type { Difference } from "../../../schema/change.ts";
import { type Part, partsBelow, type Side } from "./side.ts";

/** The values that only the state holds, and that the new release has no place for. */
export function droppedValues(before: Side, after: Side): Difference[] {
  const kept = new Set(partsBelow(after.root).map(nameOf));
  const had = new Set(partsBelow(before.root).map(nameOf));
  const newlyUnreadable = partsBelow(after.root).filter(
    (part) => part.unreadable && !had.has(nameOf(part)),
  );
  // A release that cannot say what it reads back is not trusted to read a secret back.
  const knows = before.behavior !== undefined && !before.behavior.legacy;
  const raised = after.version > before.version;
  const upgraded =
    raised && (after.behavior?.upgraders?.includes(before.version) ?? !after.behavior);

  const lost = ({ path }: Part, reason: string): Difference =>
    upgraded
      ? {
          path,
          change: `${reason}, so it is lost unless the upgrader moves it`,
          impact: "breaking",
        }
      : { path, change: `${reason}, so removing or renaming it loses its value`, impact: "state" };
  const visit = (part: Part): Difference[] => {
    // The state has never held it.
    if (part.node.writeOnly) return [];
    const below = () => [...part.children.values()].flatMap(visit);
    if (kept.has(nameOf(part))) return below();
    // The value of an old name is saved under the new one too.
    if (part.renamed?.from === part.path) return [];
    if (part.unreadable || part.unreadableMembers) return [lost(part, "cannot be read back")];
    if (knows) return below();
    if (part.node.sensitive) return [lost(part, "is sensitive and may not be readable")];
    const heir = newlyUnreadable.find((each) => couldBeRenamed(part, each));
    if (heir) return [lost(part, `may be the old name of the unreadable ${heir.path}`)];
    const change = "was removed, and nothing says whether the API can give its value again";
    const secrets = part.node.holds & Holds.secret ? below().filter(isLoss) : [];
    return [{ path: part.path, change, impact: "unchecked" }, ...secrets];
  };
  return [...before.root.children.values()].flatMap(visit);
}

function couldBeRenamed(old: Part, current: Part): boolean {
  const parentOf = (part: Part) => nameOf(part).replace(/[^.]*$/, "");
  return (
    parentOf(old) === parentOf(current) && typesEqual(valueType(old.node), valueType(current.node))
  );
}

function isLoss({ impact }: Difference): boolean {
  return impact !== "unchecked";
}

/** Without its elements, so that a list of one block that becomes an object keeps its attributes. */
function nameOf({ path }: Part): string {
  return path.replaceAll("[*]", "");
}
