import {
  isValueError,
  normalizeText,
  numberValue,
  setOf,
  setOwn,
  type Type,
  unknown,
  type Value,
} from "@planwright/types";
import { mapElements, mapEntries } from "@planwright/types/internal";
import { type Branch, childOf, childrenOf, countOf, type Leaf, quote, rootOf } from "./branch.ts";
import {
  type Flatmap,
  isPrimitive,
  MAX_KEYLESS_BLOCKS,
  refuse,
  requireObjectType,
  UNKNOWN_MARKER,
} from "./format.ts";
import { elementBranches } from "./map-keys.ts";

interface Budget {
  keylessBlocks: number;
}

interface Count {
  readonly key: string;
  readonly size: number;
}

const ABSENT: Branch = { key: "", start: 0, below: [] };
const INDEX = /^(?:0|[1-9]\d*)$/;

/**
 * Reads flatmap state as an object of `type`, ignoring keys that the type lacks.
 *
 * Throws a `ValueError` that names the key, and never its value, at a count that the keys
 * contradict, a bad number or bool, or a key with two readings.
 */
export function decodeFlatmap(attributes: Flatmap, type: Type): Value {
  requireObjectType(type);
  if (typeof attributes !== "object" || attributes === null || Array.isArray(attributes)) {
    refuse("a flatmap is an object of strings, such as the attributes of a version 3 state");
  }
  return read(rootOf(attributes), type, { keylessBlocks: MAX_KEYLESS_BLOCKS });
}

function read(branch: Branch, type: Type, budget: Budget): Value {
  if (branch.own?.text === UNKNOWN_MARKER) return unknown();
  switch (type.kind) {
    case "string":
      return branch.own ? normalizeText(branch.own.text) : null;
    case "number":
      return branch.own ? readNumber(branch.own) : null;
    case "bool":
      return branch.own ? readBool(branch.own) : null;
    case "dynamic":
      if (branch === ABSENT) return null;
      return refuse(`${quote(branch.key)} has no type to be read by; give the type that it had`);
    case "object": {
      const entries = mapEntries("object", type.attributes, (attribute, name) =>
        read(childOf(branch, name) ?? ABSENT, attribute, budget),
      );
      return { kind: "object", entries };
    }
    case "list":
    case "set":
    case "tuple":
    case "map":
      return readCounted(branch, type, budget);
    default:
      return type satisfies never;
  }
}

function readNumber({ key, text }: Leaf): Value {
  try {
    return numberValue(text);
  } catch (error) {
    if (!isValueError(error)) throw error;
    return refuse(`${quote(key)} holds a bad number: ${error.reason}`);
  }
}

function readBool({ key, text }: Leaf): boolean {
  if (text === "true" || text === "1") return true;
  if (text === "false" || text === "0") return false;
  return refuse(`${quote(key)} holds a bad bool: expected true, false, 1 or 0`);
}

function readCounted(
  branch: Branch,
  type: Extract<Type, { element: Type } | { kind: "tuple" }>,
  budget: Budget,
): Value {
  const leaf = countOf(branch, type.kind);
  if (leaf === undefined) return null;
  if (leaf.text === UNKNOWN_MARKER) return unknown();
  if (!/^\d{1,15}$/.test(leaf.text)) {
    refuse(`${quote(leaf.key)} holds a bad count: expected a whole number`);
  }
  const count = { key: leaf.key, size: Number(leaf.text) };
  if (type.kind === "map") return readMap(branch, type.element, count, budget);

  const members = new Map(childrenOf(branch));
  members.delete("#");
  if (type.kind === "set") return readSet([...members.values()], type.element, count, budget);
  for (const [index, member] of members) {
    if (!INDEX.test(index) || Number(index) >= count.size) {
      contradict(count, `there is no place for ${JSON.stringify(member.key)}`);
    }
  }
  const at = (index: number) => members.get(String(index)) ?? ABSENT;
  if (type.kind === "tuple") {
    if (count.size !== type.elements.length) {
      contradict(count, `the tuple has ${type.elements.length} elements`);
    }
    const elements = mapElements("tuple", type.elements, (it, i) => read(at(i), it, budget));
    return { kind: "tuple", elements };
  }
  admitKeyless(count, members.size, type.element, budget);
  const branches = Array.from({ length: count.size }, (_, index) => at(index));
  const elements = mapElements("list", branches, (it) => readElement(it, type.element, budget));
  return { kind: "list", elements };
}

function readSet(members: Branch[], element: Type, count: Count, budget: Budget): Value {
  // Blocks without keys are all equal, so a set has one at most.
  if (members.length + 1 === count.size && element.kind === "object") members.push(ABSENT);
  checkCount(count, members.length);
  return setOf(mapElements("set", members, (it) => readElement(it, element, budget)));
}

function readMap(map: Branch, element: Type, count: Count, budget: Budget): Value {
  const members: Branch[] = isPrimitive(element)
    ? map.below.filter(({ key }) => key !== count.key).map((own) => ({ ...ABSENT, ...own, own }))
    : elementBranches(map, element, count.size);
  const byKey: Record<string, Branch> = {};
  for (const member of members) setOwn(byKey, normalizeText(member.key.slice(map.start)), member);
  checkCount(count, members.length);
  if (Object.keys(byKey).length < members.length) {
    contradict(count, "two of the keys are the same in Unicode NFC");
  }
  return { kind: "map", entries: mapEntries("map", byKey, (it) => read(it, element, budget)) };
}

function readElement(branch: Branch, type: Type, budget: Budget): Value {
  const element = read(branch, type, budget);
  if (element !== null) return element;
  return refuse(`${quote(branch.key)} is counted, but holds no ${type.kind}`);
}

function admitKeyless(count: Count, found: number, element: Type, budget: Budget): void {
  if (element.kind !== "object") checkCount(count, found);
  budget.keylessBlocks -= count.size - found;
  if (budget.keylessBlocks < 0) {
    contradict(count, `more than ${MAX_KEYLESS_BLOCKS} blocks would have no keys`);
  }
}

function checkCount(count: Count, found: number): void {
  if (found !== count.size) contradict(count, `the keys give ${found}`);
}

function contradict({ key, size }: Count, evidence: string): never {
  refuse(`${quote(key)} counts ${size}, but ${evidence}; correct the count or the keys`);
}
