import { MESSAGES } from "../gen/tfplugin6_tables.ts";
import { LENGTH_DELIMITED, VARINT } from "./primitives.ts";

// Protobuf-es boots its descriptors on import, which takes half as long as a Go provider's whole
// start. The codec in this folder gives the same messages and bytes from generated tables.

type Shape = "plain" | "optional" | "list" | "map" | "oneof";

/** `type` is a scalar's name or a message's. Maps have string keys, and lists hold no numbers. */
export type FieldRow = readonly [
  number: number,
  name: string,
  type: string,
  shape: Shape,
  oneof?: string,
];

export interface Field {
  /** The field's number and wire type, as they are written. */
  readonly tag: number;
  readonly name: string;
  readonly type: string;
  readonly shape: Shape;
  /** The message's property that holds the field: its own name, or its oneof's. */
  readonly property: string;
}

export interface Layout {
  readonly fields: readonly Field[];
  readonly byTag: ReadonlyMap<number, Field>;
}

export interface UnknownField {
  readonly no: number;
  readonly wireType: number;
  readonly data: Uint8Array;
}

export type Fields = Record<string, unknown> & { $unknown?: UnknownField[] };

export const SCALAR_ZEROS: Readonly<Record<string, unknown>> = {
  string: "",
  bytes: new Uint8Array(0),
  bool: false,
  int32: 0,
  int64: 0n,
};

const layouts = new Map<string, Layout>();

export function layoutOf(typeName: string): Layout {
  let layout = layouts.get(typeName);
  if (!layout) {
    const rows = MESSAGES[typeName];
    if (!rows) throw new Error(`${typeName} is not a type of protocol 6`);
    const fields = rows.map(toField);
    layout = { fields, byTag: new Map(fields.map((field) => [field.tag, field])) };
    layouts.set(typeName, layout);
  }
  return layout;
}

function toField([number, name, type, shape, oneof]: FieldRow): Field {
  const isVarint = type === "bool" || type === "int32" || type === "int64";
  const tag = (number << 3) | (isVarint ? VARINT : LENGTH_DELIMITED);
  return { tag, name, type, shape, property: oneof ?? name };
}
