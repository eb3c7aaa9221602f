import { isUnknown, type Value } from "@planwright/types";
import { elementsOf, entryOf } from "@planwright/types/internal";
import { COUNT, type CollectionField, type Field, isPrimitive } from "../schema/field.ts";
import { buildBlock } from "../values/access.ts";
import { assemble, membersOf, type Step, valueAtKey } from "../values/members.ts";
import { isZero, withZeros, zeroOf } from "../values/zero.ts";
import { type Diff, hasChanges } from "./tree.ts";

/** A way to read the new value out of a diff. Go's plan and its `Get` each have their own. */
export interface View {
  primitive(diff: Diff): Value;
  /** A collection in which nothing changes. */
  unchanged(diff: Diff): Value;
  /** A collection with an unknown count. */
  unknown(diff: Diff, count: Value): Value;
}

/** The state that Terraform is told to expect. */
export const PLANNED: View = {
  primitive({ field, prior, change }) {
    if (change === undefined) {
      return prior ?? (field.kind === "string" && field.options.required ? "" : null);
    }
    return change.value ?? (field.kind === "string" && !change.removed ? "" : null);
  },
  unchanged: ({ field, prior }) => prior ?? (isNeverNull(field) ? zeroOf(field) : null),
  unknown: (_, count) => count,
};

function isNeverNull(field: Field): boolean {
  if (!("element" in field)) return false;
  return field.blocks || (field.kind === "set" && field.element.kind === "block");
}

/** What `create` and `update` read, and save unless they set something else. */
export const APPLYING: View = {
  primitive: ({ field, prior, change }) => (change ? (change.value ?? zeroOf(field)) : prior),
  unchanged: ({ prior }) => prior,
  unknown({ field, prior }, count) {
    if (field.kind === "list") return count;
    if (field.kind === "set") return prior ?? zeroOf(field);
    return prior === null ? null : zeroOf(field);
  },
};

/** What `customizeDiff` reads: the configuration shows through wherever nothing changes. */
export const CUSTOMIZING: View = {
  primitive(diff) {
    const { field, prior, wanted, change } = diff;
    if (change === undefined) return wanted ?? prior;
    const original = field.options.stateFunc && change.value !== prior && !isUnknown(change.value);
    return original && wanted !== null ? wanted : APPLYING.primitive(diff);
  },
  unchanged: ({ field, prior, wanted }) => laidOver(field, prior, wanted),
  unknown({ field, wanted }, count) {
    if (field.kind === "list") return count;
    return field.kind === "map" && wanted === null ? null : zeroOf(field);
  },
};

function laidOver(field: Field, prior: Value, wanted: Value): Value {
  if (wanted === null) return prior;
  if (isUnknown(wanted)) return field.kind === "list" ? (prior ?? wanted) : wanted;
  if (field.kind === "block") {
    return buildBlock(field, (child, name) =>
      laidOver(child, entryOf(prior, name), entryOf(wanted, name)),
    );
  }
  if (field.kind !== "list") return wanted;
  const elements = elementsOf(wanted).map((it, index) =>
    laidOver(field.element, elementsOf(prior)[index] ?? null, it),
  );
  return { kind: "list", elements };
}

export function newValue(view: View, diff: Diff): Value {
  const { field, change, members } = diff;
  if (isPrimitive(field)) return view.primitive(diff);
  if (field.kind === "block") {
    return buildBlock(field, (_, name) => newValue(view, members.get(name) as Diff));
  }
  if (change !== undefined && isUnknown(change.value)) return view.unknown(diff, change.value);
  if (!hasChanges(diff)) return view.unchanged(diff);
  if (change?.value === 0) return zeroOf(field);
  const kept = keptMembers(view, diff, field);
  // With its count suppressed, a set that loses every element stays, unless it is planned and of primitives.
  const stays = view !== PLANNED || field.element.kind === "block";
  if (kept.length === 0 && field.kind === "set" && change === undefined && stays)
    return view.unchanged(diff);
  const values = kept.map(([segment, member]) => {
    const value = newValue(view, member);
    return [segment, value ?? zeroOf(field.element)] as const;
  });
  return assemble(field, new Map(values));
}

function keptMembers(view: View, diff: Diff, field: CollectionField): [string, Diff][] {
  const members = [...diff.members];
  if (field.kind === "list") {
    const count = diff.change?.value ?? membersOf(field, view.unchanged(diff)).size;
    // Where only the count is suppressed, Go plans "" for a removed string and drops any other primitive.
    const drops = view === PLANNED && field.element.kind !== "string";
    return members
      .slice(0, count as number)
      .filter(([, { change }]) => !(drops && change?.removed));
  }
  // A member without a change stays as it was: its addition or removal is suppressed.
  const holdsBlocks = field.element.kind === "block";
  return members.filter(([, member]) => {
    if (member.wanted === null) return !hasChanges(member) && !holdsBlocks;
    return member.prior !== null || hasChanges(member) || (holdsBlocks && diff.change);
  });
}

/** The deepest place of a diff on the way to a dotted key, and the steps that remain. */
export function placeOf(root: Diff, steps: readonly Step[]): [Diff, readonly Step[]] {
  let diff = root;
  let taken = 0;
  for (const step of steps) {
    const member = step.field === COUNT ? undefined : diff.members.get(step.segment);
    if (member === undefined) break;
    diff = member;
    taken++;
  }
  return [diff, steps.slice(taken)];
}

/** The new value at a dotted key, which may lie in a block that is being removed. */
export function newValueAt(view: View, root: Diff, steps: readonly Step[]): Value {
  const [diff, rest] = placeOf(root, steps);
  const value = newValue(view, diff);
  if (rest[0]?.field === COUNT)
    return countOf(view, diff, value) ?? valueAtKey(diff.field, value, rest);
  // Go reads the prior members of a list that is unknown.
  return valueAtKey(diff.field, isUnknown(value) && rest.length > 0 ? diff.prior : value, rest);
}

/** A collection's new count, if it has a change. */
function countOf(view: View, { field, prior, change }: Diff, value: Value): Value | undefined {
  if (field.kind !== "set" || view === CUSTOMIZING || change === undefined) return change?.value;
  // Applying keeps the prior of an unknown set, and reads elements that differ by an unknown as one.
  const isAwaited = isUnknown(change.value) && (value !== prior || isZero(value));
  return isAwaited ? change.value : membersOf(field, withZeros(field, value)).size;
}
