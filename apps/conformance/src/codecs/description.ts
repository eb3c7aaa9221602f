import { numberText, type Refinements, typeToJson, type Value } from "@planwright/types";

/**
 * Spells a value for the oracle without either codec, so that two mistakes cannot cancel out. With
 * `sortSets`, it does not depend on the order of a set's elements.
 */
export function describe(value: Value, sortSets = false): object {
  if (value === null) return { kind: "null" };
  if (typeof value === "string") return { kind: "string", text: value };
  if (typeof value === "boolean") return { kind: "bool", bool: value };
  if (typeof value === "number") return { kind: "number", text: numberText(value) };
  const { kind } = value;
  switch (kind) {
    case "decimal":
      return { kind: "number", text: value.text };
    case "unknown": {
      const { min, max, ...others } = value.refinements ?? {};
      return { kind, ...others, min: describeBound(min), max: describeBound(max) };
    }
    case "dynamic":
      return { kind, type: typeToJson(value.type), value: describe(value.value, sortSets) };
    case "list":
    case "set":
    case "tuple": {
      const elements = value.elements.map((element) => describe(element, sortSets));
      return { kind, elements: sortSets && kind === "set" ? elements.map(spell).sort() : elements };
    }
    case "map":
    case "object": {
      const pairs = Object.entries(value.entries).map(([key, it]) => [key, describe(it, sortSets)]);
      return { kind, entries: Object.fromEntries(pairs) };
    }
    default:
      return value satisfies never;
  }
}

function describeBound(bound: Refinements["min"]): object | undefined {
  return bound && { text: numberText(bound.value), inclusive: bound.inclusive };
}

function spell(description: object): string {
  return JSON.stringify(description, (_, part) =>
    Array.isArray(part) || typeof part !== "object" || part === null
      ? part
      : Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
}

/** Text that two values share exactly when they are the same, refinements included. */
export function signature(value: Value): string {
  return spell(describe(value, true));
}
