// Values that a validator may accept or refuse, taken from what it said.
import { hashValue, type Type, type Value } from "@planwright/types";
import { sample } from "./values.ts";

/** Two of each common format, so that a value can also be changed. */
const FORMATS = [1, 2].flatMap((n) => [
  `https://example.com/${n}`,
  `user${n}@example.com`,
  `host${n}.example.com`,
  `{"key":${n}}`,
  `192.0.2.${n}`,
  `10.${n}.0.0/16`,
  `2001:db8::${n}`,
  `02:00:00:00:00:0${n}`,
  `00000000-0000-4000-8000-00000000000${n}`,
  `2030-01-0${n}T00:00:00Z`,
  `${n}h`,
  `${n}`,
  `064${n}`,
  `/sample${n}`,
  `SAMPLE${n}`,
  btoa(`sample${n}`),
  "ab".charAt(n - 1).repeat(4),
]);

const LONGEST_STRING = 70_000;
const MOST_ELEMENTS = 300;

/** Values of `type`, the likeliest first, for a validator that gave `text` as its reason. */
export function candidates(type: Type, text: string): Value[] {
  return distinct(candidatesOf(type, text));
}

function candidatesOf(type: Type, text: string): Value[] {
  const sizes = (most: number) =>
    numbersNear(text).filter((each) => Number.isInteger(each) && each >= 0 && each <= most);
  if (type.kind === "number") return [...numbersNear(text), 1, 2, 0, 10, 100, 1000];
  if (type.kind === "bool") return [true, false];
  if (type.kind === "string") {
    return [...wordsIn(text), ...FORMATS, ...sizes(LONGEST_STRING).map((size) => "a".repeat(size))];
  }
  if (!("element" in type)) return [];
  const { element } = type;
  const keys = type.kind === "map" ? candidatesOf({ kind: "string" }, text) : [];
  return [
    ...candidatesOf(element, text).map((each) => collectionOf(type.kind, [each])),
    ...keys.map((key): Value => ({ kind: "map", entries: { [String(key)]: sample(element) } })),
    ...sizes(MOST_ELEMENTS).map((length) =>
      collectionOf(type.kind, distinct(Array.from({ length }, (_, at) => sample(element, at)))),
    ),
  ];
}

/** Values of `type` of which nearly every validator refuses one. */
export function extremes(type: Type): Value[] {
  if (type.kind === "number") return [0, -1, 1.5, 2 ** 31 - 1, -(2 ** 31)];
  if (type.kind === "string") return ["", " ", "Not ]( valid: é!", "a".repeat(LONGEST_STRING)];
  if (type.kind === "bool") return [true, false];
  if (!("element" in type)) return [];
  const keys = type.kind === "map" ? extremes({ kind: "string" }) : [];
  return [
    collectionOf(type.kind, []),
    ...extremes(type.element).map((each) => collectionOf(type.kind, [each])),
    ...keys.map(
      (key): Value => ({ kind: "map", entries: { [String(key)]: sample(type.element) } }),
    ),
  ];
}

export function collectionOf(kind: "list" | "set" | "map", elements: readonly Value[]): Value {
  if (kind !== "map") return { kind, elements };
  return { kind, entries: Object.fromEntries(elements.map((each, at) => [`key${at}`, each])) };
}

export function distinct(values: readonly Value[]): Value[] {
  return [...new Map(values.map((each) => [hashValue(each), each])).values()];
}

/** Each number in a text, with its neighbours. */
function numbersNear(text: string): number[] {
  const found = (text.match(/(?<![\w.])-?\d{1,15}(\.\d+)?/g) ?? []).map(Number);
  return found.flatMap((each) => [each, each + 1, each - 1]);
}

/** What a text quotes or lists, as in `one of [a b]`, `one of ["a", "b"]` and `must be a or b`. */
function wordsIn(text: string): string[] {
  const plain = text.replaceAll('\\"', "");
  const quoted = [...plain.matchAll(/(["'`])([^"'`\n]{1,200})\1/g)].map((match) => match[2] ?? "");
  const lists = plain.matchAll(/\[([^[\]]*)\]|(?:one of|values are|must be|either):? ([^[\n]*)/g);
  const listed = [...lists].flatMap(([, bracketed, rest]) =>
    (bracketed ?? rest ?? "").split(/[\s,|"'`]+/).map((word) => word.replace(/\.$/, "")),
  );
  return [...quoted, ...listed].filter((word) => word !== "" && word.length <= 200);
}
