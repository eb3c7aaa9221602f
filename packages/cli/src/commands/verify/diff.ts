import {
  dynamicToJson,
  formatPath,
  formatType,
  getOwn,
  hashValue,
  isUnknown,
  numberText,
  type Path,
  type Sequence,
  typesEqual,
  type Value,
} from "@planwright/types";
import { contentsOf, elementStep, entryOf, entryStep } from "@planwright/types/internal";
import { hasChildren, type Members, objectsIn } from "../../probe/values.ts";
import { paired } from "../../schema/change.ts";
import { counted, HIDDEN, type Report } from "./report.ts";

/** Where two values differ, and each side in words that are safe to print. */
export interface ValueDifference {
  readonly path: string;
  readonly old: string;
  readonly new: string;
}

export type IsSensitive = (path: Path) => boolean;

type Side = Value | undefined;

export function formatDifference({ path, old, new: current }: ValueDifference): string {
  return `${path && `${path}: `}old ${old}, new ${current}`;
}

/** The innermost differences. Nothing below a sensitive path is named, since keys are secret too. */
export function diffValues(
  old: Side,
  current: Side,
  isSensitive: IsSensitive,
  path: Path = [],
): ValueDifference[] {
  const here = (describe: (side: Side) => string) => [
    { path: formatPath(path), old: describe(old), new: describe(current) },
  ];
  if (isSensitive(path)) {
    if (diffValues(old, current, () => false).length === 0) return [];
    return here((side) => (side == null || isUnknown(side) ? describe(side) : HIDDEN));
  }
  if (old === current || (isUnknown(old) && isUnknown(current))) return [];
  if (!old || !current || typeof old !== "object" || typeof current !== "object") {
    return here(describe);
  }
  if ("entries" in old && "entries" in current) {
    return paired(old.entries, current.entries).flatMap(([key, a, b]) =>
      diffValues(a, b, isSensitive, [...path, entryStep(old.kind, key)]),
    );
  }
  if ("elements" in old && "elements" in current) {
    const [a, b] = [unmatched(old, current), unmatched(current, old)];
    return Array.from({ length: Math.max(a.length, b.length) }).flatMap((_, index) =>
      diffValues(a[index], b[index], isSensitive, [...path, elementStep(old.kind, index)]),
    );
  }
  if (old.kind === "dynamic" && current.kind === "dynamic") {
    const found = diffValues(old.value, current.value, isSensitive, path);
    if (found.length > 0 || typesEqual(old.type, current.type)) return found;
    return [{ path: formatPath(path), old: formatType(old.type), new: formatType(current.type) }];
  }
  const sameNumber = old.kind === "decimal" && describe(old) === describe(current);
  return sameNumber ? [] : here(describe);
}

/** Sets have no order, so equal elements are set aside and the rest are paired as they sort. */
function unmatched(sequence: Sequence, other: Sequence): readonly Value[] {
  if (sequence.kind !== "set") return sequence.elements;
  const matched = new Set(other.elements.map(hashValue));
  return sequence.elements
    .map((element) => [hashValue(element), element] as const)
    .filter(([hash]) => !matched.has(hash))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, element]) => element);
}

/** A collection is only counted, because some part of it may be sensitive. */
export function describe(value: Side): string {
  if (value === undefined) return "absent";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (value.kind === "unknown") return "unknown";
  if (value.kind === "decimal") return numberText(value);
  if (value.kind === "dynamic") return describe(value.value);
  if (value.kind === "object") return contentsOf(value).length > 0 ? "{…}" : "{}";
  return `(${counted(contentsOf(value).length, "element")})`;
}

/** Whether either schema calls the member at a path sensitive or write-only. */
export function sensitiveIn(...schemas: readonly (Members | undefined)[]): IsSensitive {
  return (path) =>
    schemas.some((root) => {
      let members = root;
      for (const step of path) {
        const member = step.kind === "attribute" ? getOwn(members ?? {}, step.name) : undefined;
        if (member?.sensitive || member?.writeOnly) return true;
        if (member) members = member.kind === "attribute" ? undefined : member.members;
      }
      return false;
    });
}

export function hideSensitive(report: Report, members: Members, object: Value): void {
  for (const [name, member] of Object.entries(members)) {
    const value = entryOf(object, name);
    if (member.sensitive) report.hide(dynamicToJson(value));
    else if (hasChildren(member)) {
      for (const each of objectsIn(member, value)) hideSensitive(report, member.members, each);
    }
  }
}
