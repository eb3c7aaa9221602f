import { crc32 } from "@planwright/flatmap/internal";
import { compileField } from "../schema/compile.ts";
import type { BlockSchema, Schema } from "../schema/schema.ts";
import { hasherFor } from "../values/hash.ts";
import { fromPlain } from "../values/plain.ts";

/** The hash of a string. This is also Go's `hashcode.String`, for a `set` function of your own. */
export function hashString(text: string): number {
  return crc32(text);
}

/** The hash of an integer. */
export function hashInt(value: number | bigint): number {
  return crc32(BigInt(value).toString());
}

/** The default hash function for a set whose `elem` is this schema. */
export function hashSchema(elem: Schema): (element: unknown) => number {
  return defaultHash(elem);
}

/** The default hash function for a set whose `elem` is this block. */
export function hashResource(elem: BlockSchema): (element: unknown) => number {
  return defaultHash(elem);
}

function defaultHash(elem: Schema | BlockSchema): (element: unknown) => number {
  const field = compileField(elem);
  const hash = hasherFor(field);
  return (element) => hash(fromPlain(field, element));
}
