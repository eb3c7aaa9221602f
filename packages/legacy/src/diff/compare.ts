import { isUnknown, isWhollyKnown, type Path, unknown, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import {
  type CollectionField,
  type Field,
  isPrimitive,
  type PrimitiveField,
} from "../schema/field.ts";
import type { ResourceData } from "../schema/resource-data.ts";
import type { DiffSuppressFunc } from "../schema/schema.ts";
import { buildBlock } from "../values/access.ts";
import { type Members, membersOf } from "../values/members.ts";
import { stateOf, textOf } from "../values/text.ts";
import { readsSame, zeroOf } from "../values/zero.ts";
import { type Change, changeKey, type Diff } from "./tree.ts";
import { asWanted } from "./wanted.ts";

/** What holds for a whole comparison. */
export interface Rules {
  readonly creating: boolean;
  /** What a `diffSuppressFunc` reads. Without it, nothing is suppressed. */
  readonly data?: ResourceData;
  /** The wanted values come from a plan, so `stateFunc` has already mapped them. */
  readonly planned?: boolean;
  /** The wanted value comes from `setNew`, so an empty one is meant. */
  readonly customized?: boolean;
  /** Fields that `d.forceNew` has named. */
  readonly forced?: ReadonlySet<Field>;
}

interface Place {
  readonly rules: Rules;
  readonly key: string;
  readonly path: Path;
  /** The path to the enclosing attribute, or to the outermost set. */
  readonly reported: Path;
  /** Inside a set that has changed, where Go records every field of every element. */
  readonly inSet: boolean;
  /** Inside an element that leaves its set or map. */
  readonly gone: boolean;
  readonly forceNew: boolean;
  /** Those of this field and the fields around it, innermost first. */
  readonly suppressors: readonly { readonly suppress: DiffSuppressFunc; readonly inSet: boolean }[];
}

/** Compares one top-level field of the stored state with what is wanted, by Go's rules. */
export function compareField(
  rules: Rules,
  name: string,
  field: Field,
  prior: Value,
  wanted: Value,
) {
  const top = { key: "", path: [], reported: [], inSet: false, gone: false, forceNew: false };
  return compare(enterField({ ...top, rules, suppressors: [] }, name, field), field, prior, wanted);
}

function enterField(parent: Place, name: string, field: Field): Place {
  const path: Path = [...parent.path, { kind: "attribute", name }];
  const reported = parent.inSet ? parent.reported : path;
  return enter({ ...parent, path, reported, forceNew: false }, name, field);
}

function enter(parent: Place, segment: string, field: Field): Place {
  const { diffSuppressFunc, forceNew } = field.options;
  return {
    ...parent,
    key: parent.key === "" ? segment : `${parent.key}.${segment}`,
    forceNew: parent.forceNew || forceNew === true || parent.rules.forced?.has(field) === true,
    suppressors: diffSuppressFunc
      ? [{ suppress: diffSuppressFunc, inSet: parent.inSet }, ...parent.suppressors]
      : parent.suppressors,
  };
}

function compare(place: Place, field: Field, prior: Value, wanted: Value): Diff {
  const diff = leaf(place, field, prior, wanted);
  if (isPrimitive(field)) {
    comparePrimitive(place, diff, field);
  } else if (field.kind === "block") {
    for (const [name, child] of Object.entries(field.fields)) {
      const inner = enterField(place, name, child);
      diff.members.set(name, compare(inner, child, entryOf(prior, name), entryOf(wanted, name)));
    }
  } else {
    compareCollection(place, diff, field);
  }
  return diff;
}

function leaf({ key, reported }: Place, field: Field, prior: Value, wanted: Value): Diff {
  return { field, key, path: reported, prior, wanted, members: new Map() };
}

function comparePrimitive(place: Place, diff: Diff, field: PrimitiveField): void {
  const { computed = false } = field.options;
  const { prior, wanted } = diff;
  const value = place.rules.planned ? wanted : stateOf(field, wanted);
  const removed = prior !== null && value === null;
  const before = textOf(field, prior);
  const after = textOf(field, removed ? zeroOf(field) : value);
  const awaited = computed && place.rules.creating && before === "";
  if (before === after && !place.inSet && !isUnknown(value) && !awaited) return;
  if (!(removed && computed)) record(place, diff, { before, after, value, removed, computed });
}

interface Candidate {
  readonly before: string;
  readonly after: string;
  readonly value: Value;
  readonly removed: boolean;
  readonly computed: boolean;
}

function record(place: Place, diff: Diff, candidate: Candidate): void {
  const { before, after, removed, computed } = candidate;
  const { data, customized } = place.rules;
  // Go cannot tell an empty string from an unset one, so it asks for the computed value.
  const unset = computed && !removed && after === "";
  if (unset && before !== "" && !customized) return;
  const value = unset ? unknown() : candidate.value;
  const forcesNew = place.forceNew && (before !== after || isUnknown(value));
  const change: Change = { value, removed, forcesNew };
  const key = changeKey(diff);
  const agreed = data
    ? place.suppressors.filter((it) => it.suppress(key, before, after, data))
    : [];
  if (agreed.length === 0) {
    diff.change = change;
  } else if (agreed.every(({ inSet }) => inSet) && !place.gone) {
    // Every field of a set's element is recorded, so this one is recorded as it was.
    const kept = "element" in diff.field ? Number(before) : diff.prior;
    diff.change = { value: kept, removed: false, forcesNew: false };
  }
}

function recordCount(place: Place, diff: Diff, before: string, count: number | undefined): void {
  const [after, value] = count === undefined ? ["", unknown()] : [String(count), count];
  record(place, diff, { before, after, value, removed: false, computed: false });
}

function compareCollection(place: Place, diff: Diff, field: CollectionField): void {
  const { prior, wanted } = diff;
  const { computed = false } = field.options;
  if (computed && prior !== null && wanted === null) return;
  const before = membersOf(field, prior);
  const after = membersOf(field, wanted);
  if (!place.inSet && wanted !== null && isUnchanged(field, diff, before, after)) return;

  if (isUnknown(wanted) || (computed && isAwaited(field, diff, before.size + after.size))) {
    const counted = field.kind === "list" && isUnknown(wanted);
    recordCount(place, diff, counted ? String(before.size) : "", undefined);
    if (field.kind !== "map") return;
  } else if (isRecounted(place, field, before, after)) {
    recordCount(place, diff, String(before.size), after.size);
  }
  for (const segment of new Set([...before.keys(), ...after.keys()])) {
    const member = compareMember(place, field, segment, before.get(segment), after.get(segment));
    diff.members.set(segment, member);
  }
}

function isRecounted(
  place: Place,
  field: CollectionField,
  before: Members,
  after: Members,
): boolean {
  if (field.kind !== "map") return before.size !== after.size || place.inSet;
  if (isPrimitive(field.element))
    return before.size !== after.size && !(field.options.computed && after.size === 0);
  // A block with nothing set has no change of its own to show that its key is new.
  return !haveSameKeys(before, after);
}

function haveSameKeys(before: Members, after: Members): boolean {
  return before.size === after.size && [...after.keys()].every((key) => before.has(key));
}

function isUnchanged(field: CollectionField, diff: Diff, before: Members, after: Members): boolean {
  if (field.kind === "map" || !isWhollyKnown(diff.wanted)) return false;
  return field.kind === "set"
    ? haveSameKeys(before, after)
    : readsSame(field, diff.prior, diff.wanted);
}

/** Whether a computed collection has nothing to go by, so that apply will tell. */
function isAwaited(field: CollectionField, { prior, wanted }: Diff, members: number): boolean {
  if (field.kind === "set") return wanted === null;
  return members === 0 && (field.kind === "list" || prior === null);
}

function compareMember(
  parent: Place,
  { kind, element, options }: CollectionField,
  segment: string,
  prior: Value = null,
  wanted: Value = null,
): Diff {
  const step =
    kind === "map"
      ? { kind: "key" as const, key: segment }
      : { kind: "index" as const, index: Number(segment) };
  const within: Place = {
    ...parent,
    path: [...parent.path, step],
    inSet: parent.inSet || kind === "set",
    gone: parent.gone || (kind !== "list" && wanted === null),
  };
  if (kind === "map" && isPrimitive(element)) {
    const place = { ...within, key: `${parent.key}.${segment}` };
    return compareEntry(place, leaf(place, element, prior, wanted), element, options.computed);
  }
  // Go reads defaults even for a block that has left its list.
  const absent = wanted === null && element.kind === "block" && !within.gone;
  const filled = absent
    ? asWanted(
        element,
        buildBlock(element, () => null),
      )
    : wanted;
  return compare(enter(within, segment, element), element, prior, filled);
}

/** In a map, an empty entry differs from an absent one. */
function compareEntry(place: Place, diff: Diff, field: PrimitiveField, computed = false): Diff {
  const { prior, wanted: value } = diff;
  const text = (it: Value) => textOf(field, typeof it === "boolean" ? Number(it) : it);
  const [before, after, removed] = [text(prior), text(value), value === null];
  if (removed || prior === null || before !== after || place.inSet) {
    record(place, diff, { before, after, value, removed, computed });
  }
  return diff;
}
