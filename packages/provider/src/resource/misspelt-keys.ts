import {
  elementOf,
  errorAt,
  fieldNamed,
  fieldsOf,
  isRecord,
  ProviderError,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isDecimal, type Path, type PathStep } from "@planwright/types";

/** Primitive values as text, by the names that lead to them. Indexes are left out, since elements move. */
type Leaves = Map<string, string[]>;

/** A key of a converter's result that the schema lacks. */
interface ExtraKey {
  readonly path: Path;
  readonly parent: string;
  readonly name: string;
  readonly value: unknown;
  /** The attributes of the same object that the result leaves null. */
  readonly unset: readonly string[];
}

/**
 * Notes what a converter is about to be given, which it may edit in place, and returns the check of
 * its result. That throws if the result has a key that neither `target` nor the input has, while a
 * value of the input is lost: the key holds that value, or an attribute beside it is left null.
 */
export function misspeltKeyCheck(target: SchemaNode, input: object): (result: object) => void {
  const given: Leaves = new Map();
  const places = new Set([""]);
  const names = new Set<string>();
  const carried = (name: string) => fieldNamed(target, name)?.node.sdkOwned;
  const own = Object.fromEntries(Object.entries(input).filter(([name]) => !carried(name)));
  collectLeaves(own, "", given, (place, name) => {
    places.add(place);
    names.add(name);
  });
  // Below a parent that was renamed, only the name can be looked for.
  const wasGiven = ({ parent, name }: ExtraKey) =>
    places.has(parent) ? places.has(below(parent, name)) : names.has(name);

  return (result) => {
    const { kept, extras } = splitBySchema(target, result);
    const invented = extras.filter((extra) => !wasGiven(extra));
    const lost = invented.length > 0 ? lostValues(given, kept) : new Set<string>();
    if (lost.size === 0) return;
    const misspelt =
      invented.find(({ value }) => leavesOf(value).some((leaf) => lost.has(leaf))) ??
      invented.find(({ value, unset }) => unset.length > 0 && leavesOf(value).length > 0);
    if (misspelt) throw misspeltKeyError(target, misspelt);
  };
}

function misspeltKeyError(root: SchemaNode, { path, name, unset }: ExtraKey): ProviderError {
  const where =
    path.length > 0 ? errorAt({ root, path }, "", (place) => ` in ${place}`).detail : "";
  const hint = unset.length > 0 ? ` It left these null: ${unset.join(", ")}.` : "";
  return new ProviderError("Converting the state would lose a value", {
    detail: `An upgrader or move returned the key "${name}"${where}, which the schema lacks, and a stored value would be lost.${hint} This is a provider bug, and the state is unchanged. Correct the key, or leave it out to drop the value.`,
  });
}

function below(place: string, name: string): string {
  return `${place}\0${name}`;
}

function collectLeaves(
  data: unknown,
  place: string,
  leaves: Leaves,
  onKey?: (place: string, name: string) => void,
): void {
  if (Array.isArray(data)) {
    for (const element of data) collectLeaves(element, place, leaves, onKey);
  } else if (isRecord(data)) {
    for (const [name, member] of Object.entries(data)) {
      const inner = below(place, name);
      onKey?.(inner, name);
      collectLeaves(member, inner, leaves, onKey);
    }
  } else if (data !== null && data !== undefined && data !== "") {
    const texts = leaves.get(place) ?? [];
    texts.push(isDecimal(data) ? data.text : String(data));
    leaves.set(place, texts);
  }
}

function leavesOf(data: unknown): string[] {
  const leaves: Leaves = new Map();
  collectLeaves(data, "", leaves);
  return [...leaves.values()].flat();
}

/** What `root` takes from a result, and what it drops. */
function splitBySchema(root: SchemaNode, result: object): { kept: Leaves; extras: ExtraKey[] } {
  const kept: Leaves = new Map();
  const extras: ExtraKey[] = [];
  const visit = (node: SchemaNode, data: unknown, place: string, path: Path): void => {
    const { structure } = node;
    const into = (child: SchemaNode, member: unknown, inner: string, step: PathStep) =>
      visit(child, member, inner, [...path, step]);
    if (structure.kind === "object" && isRecord(data)) {
      const unset = fieldsOf(node)
        .filter((field) => !field.node.sdkOwned && (data[field.name] ?? null) === null)
        .map(({ name }) => name);
      for (const [name, value] of Object.entries(data)) {
        const field = fieldNamed(node, name);
        if (field) into(field.node, value, below(place, name), field.step);
        else extras.push({ path, parent: place, name, value, unset });
      }
    } else if (structure.kind === "map" && isRecord(data)) {
      for (const [key, value] of Object.entries(data))
        into(structure.element, value, below(place, key), { kind: "key", key });
    } else if (Array.isArray(data) && structure.kind !== "dynamic") {
      for (const [index, value] of data.entries()) {
        const child = structure.kind === "tuple" ? structure.elements[index] : elementOf(node);
        if (child) into(child, value, place, { kind: "index", index });
      }
    } else {
      collectLeaves(data, place, kept);
    }
  };
  visit(root, result, "", []);
  return { kept, extras };
}

/** A value is not lost if another took its place, or if it turns up in a place that gained one. */
function lostValues(given: Leaves, kept: Leaves): Set<string> {
  const count = (leaves: Leaves, place: string) => leaves.get(place)?.length ?? 0;
  const moved = new Map<string, number>();
  for (const [place, texts] of kept) {
    if (texts.length <= count(given, place)) continue;
    for (const text of texts) moved.set(text, (moved.get(text) ?? 0) + 1);
  }
  const lost = new Set<string>();
  for (const [place, texts] of given) {
    if (texts.length <= count(kept, place)) continue;
    const stayed = new Set(kept.get(place));
    for (const text of texts.filter((each) => !stayed.has(each))) {
      const left = moved.get(text) ?? 0;
      if (left > 0) moved.set(text, left - 1);
      else lost.add(text);
    }
  }
  return lost;
}
