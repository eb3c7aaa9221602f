/** The first bytes of MessagePack items. A family's wider forms follow its narrowest. */
export const FIXMAP = 0x80;
export const FIXARRAY = 0x90;
export const FIXSTR = 0xa0;
export const NIL = 0xc0;
export const FALSE = 0xc2;
export const TRUE = 0xc3;
export const BIN8 = 0xc4;
export const EXT8 = 0xc7;
export const FLOAT32 = 0xca;
export const FLOAT64 = 0xcb;
export const UINT8 = 0xcc;
export const UINT64 = 0xcf;
export const INT8 = 0xd0;
export const INT64 = 0xd3;
export const FIXEXT1 = 0xd4;
export const STR8 = 0xd9;
export const ARRAY16 = 0xdc;
export const MAP16 = 0xde;
export const NEGATIVE_FIXINT = 0xe0;

/** What an item is, in the words of an error message. */
export type Family =
  "null" | "bool" | "number" | "string" | "bytes" | "array" | "map" | "unknown" | "an invalid byte";

/** The family of the item that starts with `head`. Terraform's only extensions are unknowns. */
export function familyOf(head: number): Family {
  if (head < FIXMAP || head >= NEGATIVE_FIXINT) return "number";
  if (head < FIXARRAY || head >= MAP16) return "map";
  if (head < FIXSTR || head >= ARRAY16) return "array";
  if (head < NIL || head >= STR8) return "string";
  if (head === NIL) return "null";
  if (head < FALSE) return "an invalid byte";
  if (head < BIN8) return "bool";
  if (head < EXT8) return "bytes";
  return head < FLOAT32 || head >= FIXEXT1 ? "unknown" : "number";
}
