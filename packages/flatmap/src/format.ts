import { type Decimal, numberText, type Type, ValueError } from "@planwright/types";

/** State as Terraform 0.11 wrote it: dotted keys, and text for every value. */
export type Flatmap = Readonly<Record<string, string>>;

/** The text that stands for an unknown value or count. */
export const UNKNOWN_MARKER = "74D93920-ED26-11E3-AC10-0800200C9A66";

/** A counted block may have no keys, so a count alone can ask for memory. This bounds it. */
export const MAX_KEYLESS_BLOCKS = 10_000;

export function isPrimitive(type: Type): boolean {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}

/** Throws an error about the value at hand. Its containers add the path. */
export function refuse(reason: string): never {
  throw new ValueError([], reason);
}

export function requireObjectType(type: Type): void {
  if (type.kind !== "object") refuse(`flatmap holds an object, not a ${type.kind}`);
}

/** A number in Go's shortest `%g` form, such as `0.25` or `1.5e-07`. */
export function formatFloat(value: number | Decimal): string {
  const text = numberText(value);
  if (text.endsWith("Infinity")) return value === Infinity ? "+Inf" : "-Inf";
  const sign = text.startsWith("-") ? "-" : "";
  const [whole = "", fraction = ""] = text.slice(sign.length).split(".");
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  const exponent = whole.length - 1 - first;
  if (first === -1 || (exponent >= -4 && exponent < 6)) return text;
  const rest = all.slice(first + 1).replace(/0+$/, "");
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${sign}${all[first]}${rest && `.${rest}`}e${exponent < 0 ? "-" : "+"}${power}`;
}
