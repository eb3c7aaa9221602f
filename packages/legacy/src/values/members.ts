import { getOwn, isWhollyKnown, setOf, setOwn, type Value } from "@planwright/types";
import { elementsOf, entriesOf } from "@planwright/types/internal";
import { COUNT, type CollectionField, type Field, isPrimitive } from "../schema/field.ts";

/** A collection's members by their part of a dotted key: an index, a map key or a set's hash. */
export type Members = ReadonlyMap<string, Value>;

// A value never changes and belongs to one field, and hashing a set anew at each read would be slow.
const hashed = new WeakMap<object, { field: Field; members: Members }>();

export function membersOf(field: CollectionField, value: Value): Members {
  if (typeof value !== "object" || value === null) return new Map();
  if (field.kind === "map") return new Map(Object.entries(entriesOf(value)));
  if (field.kind === "list") return new Map(elementsOf(value).map((it, i) => [String(i), it]));
  const known = hashed.get(value);
  if (known?.field === field) return known.members;
  const members = hashMembers(field, elementsOf(value));
  hashed.set(value, { field, members });
  return members;
}

/** The first element with each hash, in Go's order: by the hash as text. */
function hashMembers(field: CollectionField, elements: readonly Value[]): Members {
  const members = new Map<string, Value>();
  for (const element of elements) {
    const hash = String(field.hash(element));
    // Elements that hold an unknown may yet differ, so each keeps its place.
    const code = isWhollyKnown(element) ? hash : `~${hash}-${members.size}`;
    if (!members.has(code)) members.set(code, element);
  }
  return new Map([...members].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function assemble(field: CollectionField, members: Members): Value {
  if (field.kind === "set") return setOf([...members.values()]);
  if (field.kind === "list") return { kind: "list", elements: [...members.values()] };
  const entries: Record<string, Value> = {};
  for (const [key, member] of members) setOwn(entries, key, member);
  return { kind: "map", entries };
}

/** One part of a dotted key. A map's key may hold dots itself. */
export interface Step {
  readonly segment: string;
  readonly field: Field;
}

/** Splits a dotted key by the schema. Undefined if the schema has no such key. */
export function parseKey(field: Field, key: string): Step[] | undefined {
  if (isPrimitive(field)) return undefined;
  if (key === (field.kind === "map" ? "%" : "#") && field.kind !== "block") {
    return [{ segment: key, field: COUNT }];
  }
  const member = (segment: string) =>
    field.kind === "block" ? getOwn(field.fields, segment) : field.element;
  for (let dot = key.indexOf("."); dot !== -1; dot = key.indexOf(".", dot + 1)) {
    const segment = key.slice(0, dot);
    const child = member(segment);
    const rest = child && parseKey(child, key.slice(dot + 1));
    if (child && rest) return [{ segment, field: child }, ...rest];
    if (field.kind !== "map") return undefined;
  }
  const child = member(key);
  return child && [{ segment: key, field: child }];
}

/** The member of `value` that one step leads to, or null. */
export function memberAt(field: Field, value: Value, step: Step): Value {
  if (typeof value !== "object" || value === null) return null;
  if (step.field === COUNT) {
    if (value.kind === "unknown") return value;
    return field.kind === "list"
      ? elementsOf(value).length
      : membersOf(field as CollectionField, value).size;
  }
  if (field.kind === "set") return membersOf(field, value).get(step.segment) ?? null;
  if (field.kind === "list") return elementsOf(value)[Number(step.segment)] ?? null;
  return getOwn(entriesOf(value), step.segment) ?? null;
}

export function valueAtKey(root: Field, value: Value, steps: readonly Step[]): Value {
  let field = root;
  let current = value;
  for (const step of steps) {
    current = memberAt(field, current, step);
    field = step.field;
  }
  return current;
}
