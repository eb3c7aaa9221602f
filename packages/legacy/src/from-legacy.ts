import type { TypedConverter } from "@planwright/provider";
import { Attribute, elementOf, fieldNamed, type SchemaNode } from "@planwright/schema/internal";
import { getOwn, isDecimal, type Json, numberValue, ValueError } from "@planwright/types";
import { mapEntries } from "@planwright/types/internal";
import type { Awaitable } from "./resource/definition.ts";
import { modelOf } from "./resource/model.ts";
import { refuse } from "./schema/check.ts";
import type { BlockField, CollectionField, Field } from "./schema/field.ts";
import type { SchemaMap } from "./schema/schema.ts";
import { toNode } from "./schema/to-node.ts";

/** What `fromLegacy` takes. A legacy resource's definition will do. */
export interface FromLegacyOptions {
  /** The legacy schema that wrote the state. */
  readonly schema: SchemaMap | (() => SchemaMap);
  /**
   * The fields where `""`, `0`, `false` or an empty collection stands for null, by their names
   * alone: `origin.weight`. `true` is every optional field that is not computed and has no default.
   */
  readonly nullIfZero?: true | readonly string[];
  /** Edits the converted state, to rename an attribute or add one. */
  readonly convert?: (state: Record<string, Json>) => Awaitable<object>;
}

/**
 * Takes a legacy resource's state native, as one of its `upgraders` or the `convert` of a move.
 * A list or set of one block becomes an object wherever the new schema has one, and null if empty.
 */
export function fromLegacy({
  schema,
  nullIfZero = [],
  convert,
}: FromLegacyOptions): TypedConverter<never> {
  const { fields } = modelOf("fromLegacy()", { schema }, "resource");
  const named = new Set(
    nullIfZero === true ? [] : nullIfZero.map((path) => fieldByNames(fields, path)),
  );
  const zeroIsNull = (field: Field): boolean => {
    const { optional, computed, defaultFunc } = field.options;
    const plain = optional && !computed && field.options.default === undefined && !defaultFunc;
    return named.has(field) || (nullIfZero === true && plain === true);
  };

  const visit = (field: Field, old: unknown, target: SchemaNode | undefined): unknown => {
    if (old === null || old === undefined) return null;
    if (field.kind === "block") {
      return mapEntries("object", field.fields, (child, name) => {
        const value = visit(
          child,
          (old as Record<string, unknown>)[name],
          target && fieldNamed(target, name)?.node,
        );
        return zeroIsNull(child) && isPlainZero(value) ? null : value;
      });
    }
    if (!("element" in field))
      return typeof old === "bigint" || isDecimal(old) ? numberValue(old) : old;
    const member = (it: unknown) =>
      visit(field.element, it, target && (elementOf(target) ?? target));
    if (!Array.isArray(old)) return mapEntries("map", old as Record<string, unknown>, member);
    if (!becomesObject(field, target)) return old.map(member);
    if (old.length > 1)
      throw new ValueError([], `the state holds ${old.length} blocks, but an object takes one`);
    return member(old[0]);
  };

  return {
    schema: new Attribute(toNode(fields, {}, true)),
    convert({ state, target }: { state: unknown; target?: SchemaNode }) {
      const converted = visit(fields, state, target) as Record<string, Json>;
      // The result has no type to check. `never` fits any schema, which checks it when it runs.
      return (convert ? convert(converted) : converted) as never;
    },
  };
}

/** A field that is renamed has no counterpart to go by. */
function becomesObject(field: CollectionField, target: SchemaNode | undefined): boolean {
  if (field.element.kind !== "block") return false;
  return target ? target.structure.kind === "object" : field.options.maxItems === 1;
}

function isPlainZero(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value;
}

function fieldByNames(root: BlockField, path: string): Field {
  return path.split(".").reduce<Field>((field, name) => {
    const block = "element" in field ? field.element : field;
    const found = block.kind === "block" ? getOwn(block.fields, name) : undefined;
    return (
      found ??
      refuse(
        "fromLegacy()",
        `nullIfZero names ${path}, which the schema lacks; write names alone, as in origin.weight`,
      )
    );
  }, root);
}
