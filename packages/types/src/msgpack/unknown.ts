import { fail } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { checkRefinements } from "../refinements.ts";
import { normalizeText } from "../text.ts";
import type { Type } from "../type.ts";
import { unknown } from "../unknown.ts";
import type { Refinements, Unknown } from "../value.ts";
import { Reader } from "./reader.ts";
import { Writer } from "./writer.ts";

const PLAIN = 0;
const REFINED = 12;
const NO_PAYLOAD = Uint8Array.of(0);

/** The refinements in the order of their keys on the wire, which start at 1. */
const FIELDS = ["notNull", "prefix", "min", "max", "minLength", "maxLength"] as const;
type Field = (typeof FIELDS)[number];

/** Terraform refuses a refinement on a type that it cannot describe. */
function describes(field: Field, { kind }: Type): boolean {
  if (field === "notNull") return kind !== "dynamic";
  if (field === "prefix") return kind === "string";
  if (field === "min" || field === "max") return kind === "number";
  return kind === "list" || kind === "set" || kind === "map";
}

/** Reads an unknown of `type`. One that is refined to be null is null. */
export function readUnknown(outer: Reader, type: Type): Unknown | null {
  const { code, payload } = outer.extension();
  if (payload.length <= 1) return unknown();
  if (code !== REFINED) fail(`MessagePack extension ${code} is not an unknown value`);
  if (payload.length > LIMITS.refinementBytes) {
    fail(`the unknown's refinements take more than ${LIMITS.refinementBytes} bytes`);
  }
  if (type.kind === "dynamic") return unknown();

  const reader = new Reader(payload);
  const refinements: Partial<Record<Field, unknown>> = {};
  for (let left = reader.expect("map", "a map of refinements").count(); left > 0; left--) {
    const field = FIELDS[Number(reader.expect("number", "a refinement's key").number()) - 1];
    if (field === undefined) reader.skip();
    else if (describes(field, type)) refinements[field] = readField(reader, field);
    else fail(`an unknown ${type.kind} cannot have the refinement ${field}`);
  }
  if (refinements.notNull === false) return null;
  checkRefinements(refinements as Refinements);
  return unknown(refinements as Refinements);
}

function readField(reader: Reader, field: Field): Refinements[Field] {
  if (field === "notNull") return !reader.expect("bool", "a bool as nullness").bool();
  if (field === "prefix") return reader.expect("string", "a string as the prefix").text();
  if (field === "minLength" || field === "maxLength") {
    const length = Number(reader.expect("number", "a number as the length").number());
    // Go's largest integer stands for no bound.
    return length > Number.MAX_SAFE_INTEGER ? undefined : length;
  }
  if (reader.expect("array", "a bound").count() !== 2) fail("a bound must be a number and a bool");
  if (reader.peek() !== "string") reader.expect("number", "a number as the bound");
  return { value: reader.number(), inclusive: reader.expect("bool", "a bool in a bound").bool() };
}

/** Writes an unknown with those refinements that suit `type` and fit. Fewer are always valid. */
export function writeUnknown(writer: Writer, { refinements }: Unknown, type: Type): void {
  let payload = refinements && encodeRefinements(refinements, type);
  if (refinements && payload && payload.length > LIMITS.refinementBytes) {
    const prefix = refinements.prefix && shorten(refinements.prefix);
    payload = encodeRefinements({ notNull: refinements.notNull, prefix }, type);
  }
  if (payload) writer.extension(REFINED, payload);
  else writer.extension(PLAIN, NO_PAYLOAD);
}

/** At four bytes a character, this many always fit. */
function shorten(prefix: string): string {
  return [...normalizeText(prefix)].slice(0, 250).join("");
}

function encodeRefinements(refinements: Refinements, type: Type): Uint8Array | undefined {
  const fields = FIELDS.filter(
    (field) => describes(field, type) && (refinements[field] ?? false) !== false,
  );
  if (fields.length === 0) return undefined;
  const writer = new Writer();
  writer.map(fields.length);
  for (const field of fields) {
    writer.number(FIELDS.indexOf(field) + 1);
    const value = refinements[field];
    if (typeof value === "string") writer.text(value);
    else if (typeof value === "number") writer.number(value);
    else if (typeof value === "object") {
      writer.array(2);
      writer.number(value.value);
      writer.bool(value.inclusive);
    } else writer.bool(false);
  }
  return writer.finish();
}
