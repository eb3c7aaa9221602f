import { type DiffSuppressFunc, hashString, type Schema, type SchemaMap } from "@planwright/legacy";

export type PrimitiveKind = "string" | "int" | "float" | "bool";

/** A field as data, so that go/spec.go can build the same one on the Go SDK. */
export interface FieldSpec {
  type: PrimitiveKind | "list" | "set" | "map";
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  forceNew?: boolean;
  asAttribute?: boolean;
  /** A `stateFunc` that lowers the letter case. */
  lowercase?: boolean;
  default?: string | number | boolean;
  maxItems?: number;
  suppress?: keyof typeof suppressors;
  /** A `set` function that hashes this field of a block, or a primitive itself, in lower case. */
  hashBy?: string;
  conflictsWith?: string[];
  exactlyOneOf?: string[];
  atLeastOneOf?: string[];
  requiredWith?: string[];
  elem?: PrimitiveKind;
  fields?: Fields;
}

export type Fields = Record<string, FieldSpec>;

export interface ResourceSpec {
  readonly fields: Fields;
  readonly timeouts: boolean;
}

const suppressors = {
  caseless: (_key, old, next) => old.toLowerCase() === next.toLowerCase(),
  afterCreate: (_key, _old, _next, d) => d.id() !== "",
  removedBlock: (key, old, next) => key.endsWith(".#") && old === "1" && next === "0",
} satisfies Record<string, DiffSuppressFunc>;

export function mapFields<T>(
  fields: Fields,
  convert: (field: FieldSpec, name: string) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(fields).map(([name, it]) => [name, convert(it, name)]));
}

export function isBlocks(field: FieldSpec): boolean {
  return field.fields !== undefined && !field.asAttribute && !(field.computed && !field.optional);
}

export function buildSchema(fields: Fields): SchemaMap {
  return mapFields(
    fields,
    ({ asAttribute, lowercase, suppress, hashBy, elem, fields, ...same }) => {
      const hash = (element: unknown) =>
        hashString(
          String(
            fields ? (element as Record<string, unknown>)[hashBy ?? ""] : element,
          ).toLowerCase(),
        );
      return {
        ...same,
        configMode: asAttribute ? "attr" : undefined,
        stateFunc: lowercase ? (text: string) => text.toLowerCase() : undefined,
        diffSuppressFunc: suppress && suppressors[suppress],
        set: hashBy === undefined ? undefined : hash,
        elem: fields ? { schema: buildSchema(fields) } : elem && { type: elem },
      } as Schema;
    },
  );
}
