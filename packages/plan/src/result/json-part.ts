import {
  isRecord,
  parseMembers,
  type SchemaNode,
  type Selector,
  selects,
} from "@planwright/schema/internal";
import {
  dynamicFromJson,
  dynamicToJson,
  getOwn,
  isWhollyKnown,
  type Json,
  type PathStep,
  parseJson,
  stringifyJson,
  type Value,
} from "@planwright/types";
import { matchesDynamic } from "../compare/matches-dynamic.ts";
import { asAuthorSees } from "../compare/modes.ts";
import { isReal } from "./masks.ts";

/**
 * For a dynamic value or a string of JSON: the part of a result that is held against `known`.
 * Unreadable members are `known`'s. With `additions`, members that `known` lacks are dropped.
 */
export function managedJson(
  node: SchemaNode,
  result: Value,
  known: Value,
  drop: { readonly additions: boolean; readonly members: boolean },
): Value {
  const [given, written] = [
    jsonIn(node, result),
    isWhollyKnown(known) ? jsonIn(node, known) : undefined,
  ];
  if (given === undefined) return result;
  let json = given;
  for (const path of drop.members ? node.unreadableMembers : [])
    json = withMembers(json, written, parseMembers(path), isWhollyKnown(known)) ?? null;
  if (drop.additions && written !== undefined) json = withoutAdditions(json, written);
  if (written !== undefined && isSame(json, written)) return known;
  if (isSame(json, given)) return result;
  return node.structure.kind === "string" ? stringifyJson(json) : dynamicFromJson(json);
}

function jsonIn(node: SchemaNode, value: Value): Json | undefined {
  if (node.structure.kind === "dynamic") return dynamicToJson(value);
  try {
    return typeof value === "string" ? parseJson(value) : undefined;
  } catch {
    // Text that is not JSON is compared as it is.
    return undefined;
  }
}

function isSame(a: Json, b: Json): boolean {
  return matchesDynamic(dynamicFromJson(a), dynamicFromJson(b), asAuthorSees);
}

/** Undefined stands for a member that is left out. Where nothing is `known` yet, only a mask is. */
function withMembers(
  result: Json | undefined,
  known: Json | undefined,
  [selector, ...rest]: readonly Selector[],
  isKnown: boolean,
): Json | undefined {
  if (!selector) return isKnown ? known : isReal(dynamicFromJson(result)) ? result : undefined;
  const member = (
    each: Json | undefined,
    other: Json | undefined,
    step: PathStep,
  ): Json | undefined => (selects(selector, step) ? withMembers(each, other, rest, isKnown) : each);
  if (Array.isArray(result)) {
    return result.map(
      (each, index) =>
        member(each, Array.isArray(known) ? known[index] : undefined, { kind: "index", index }) ??
        null,
    );
  }
  if (!isRecord(result)) return result;
  const [own, theirs] = [result, isRecord(known) ? known : {}] as [
    Record<string, Json>,
    Record<string, Json>,
  ];
  const entries = Object.keys({ ...own, ...theirs }).map((key) => [
    key,
    member(getOwn(own, key), getOwn(theirs, key), { kind: "key", key }),
  ]);
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

function withoutAdditions(result: Json, known: Json | undefined): Json {
  if (Array.isArray(result) && Array.isArray(known)) {
    // The user's elements may stand among the API's, as long as they keep their order.
    let found = 0;
    for (const each of result.length > known.length ? result : []) {
      const wanted = known[found];
      if (wanted !== undefined && isSame(withoutAdditions(each, wanted), wanted)) found++;
    }
    return found === known.length
      ? known
      : result.map((each, index) => withoutAdditions(each, known[index]));
  }
  if (!isRecord(result) || !isRecord(known)) return result;
  const [own, theirs] = [result, known] as [Record<string, Json>, Record<string, Json>];
  return Object.fromEntries(
    Object.entries(own).flatMap(([key, each]) =>
      Object.hasOwn(theirs, key) ? [[key, withoutAdditions(each, theirs[key])]] : [],
    ),
  );
}
