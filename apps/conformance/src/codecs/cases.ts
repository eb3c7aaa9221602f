import { decimal, numberValue, parseType, type Type, unknown, type Value } from "@planwright/types";
import * as fc from "fast-check";
import { typedValues } from "../../../../packages/types/test/arbitraries.ts";

/** One value to send both ways. */
export interface Case {
  readonly type: Type;
  readonly value: Value;
  /** What comes back from go-cty in place of `value`. docs/conformance.md gives each reason. */
  readonly returns?: { readonly msgpack?: Value; readonly json?: Value };
}

/** A third of the cases suit JSON too, and a third may hold what both sides must refuse. */
export function randomCases(seed: number, count: number): Promise<Case[]> {
  const any = fc.oneof(
    typedValues(),
    typedValues({ jsonSafe: true }),
    typedValues({ mixed: true }),
  );
  return fc.sample(any, { seed, numRuns: count });
}

const string = parseType("string");
const number = parseType("number");
const strings = parseType(["list", "string"]);
const both = (value: Value) => ({ msgpack: value, json: value });
const numbered = (length: number) => Array.from({ length }, (_, index) => String(index));
const list = (...elements: Value[]): Value => ({ kind: "list", elements });
const tuple = (...elements: Value[]): Value => ({ kind: "tuple", elements });
const dynamicString = (value: Value): Value => ({ kind: "dynamic", type: string, value });
const seven = { value: 7, inclusive: true };

/** What random values seldom or never reach, and each listed difference. */
export const FIXED_CASES: readonly Case[] = [
  ...[15, 16, 31, 32, 255, 256, 65_535, 65_536].flatMap((length): Case[] => [
    { type: string, value: "x".repeat(length) },
    { type: strings, value: { kind: "list", elements: numbered(length) } },
    {
      type: parseType(["map", "bool"]),
      value: { kind: "map", entries: Object.fromEntries(numbered(length).map((it) => [it, true])) },
    },
  ]),
  ...["1e4096", "-1e-4096", "9".repeat(153), `0.${"3".repeat(153)}`].map((text) => ({
    type: number,
    value: numberValue(text),
  })),
  { type: parseType(["object", { a: "string" }, ["a"]]), value: null },
  { type: string, value: "e\u0301", returns: both("\u00e9") },
  { type: number, value: decimal(`1.${"0".repeat(199)}1`), returns: both(1) },
  {
    type: number,
    value: decimal("0.000000000931322574615478515625"),
    returns: { msgpack: 2 ** -30 },
  },
  {
    type: { kind: "tuple", elements: [number, strings] },
    value: tuple(
      unknown({ notNull: true, min: seven, max: seven }),
      unknown({ notNull: true, minLength: 1, maxLength: 1 }),
    ),
    returns: { msgpack: tuple(7, list(unknown())) },
  },
  {
    type: parseType(["list", "dynamic"]),
    value: list(null, dynamicString("a")),
    returns: both(list(dynamicString(null), dynamicString("a"))),
  },
  {
    type: string,
    value: unknown({ prefix: "/".repeat(300) }),
    returns: { msgpack: unknown({ prefix: "/".repeat(255) }) },
  },
];
