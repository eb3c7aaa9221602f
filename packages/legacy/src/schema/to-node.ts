import {
  defineField,
  defineNode,
  type SchemaNode,
  type Structure,
  type Traits,
} from "@planwright/schema/internal";
import { type BlockField, type CollectionField, type Field, isComputedOnly } from "./field.ts";

/**
 * A legacy schema as the engine's, which Terraform sees as it saw Go's. Defaults stay behind: a
 * native default makes its attribute computed, and Go's does not.
 *
 * A `lenient` node takes all that Go would: numbers of any size, and null for the fields of an
 * attribute's objects. Terraform must not see it, as optional fields would change that type.
 */
export function toNode(root: BlockField, traits: Partial<Traits>, lenient = false): SchemaNode {
  const object = (block: BlockField, syntax: "attribute" | "block" | "value"): Structure => {
    const fields = Object.entries(block.fields).map(([name, field]) =>
      defineField(name, syntax === "value" ? partNode(field, lenient) : fieldNode(field)),
    );
    return { kind: "object", syntax, fields };
  };

  const partNode = (field: Field, optional: boolean): SchemaNode =>
    defineNode(structureOf(field), {
      optional,
      nullable: true,
      sensitive: field.options.sensitive === true,
    });

  const fieldNode = (field: Field): SchemaNode => {
    if (field.kind === "block") {
      return defineNode(object(field, "block"), { optional: true, sdkOwned: true });
    }
    if ("element" in field && field.blocks) {
      const element = defineNode(object(field.element as BlockField, "block"));
      return defineNode({ kind: field.kind, element, ...blockBounds(field) }, notesOf(field));
    }
    // Go has no map of objects to match, so the user may as well leave out their optional fields.
    const nested =
      field.kind === "map" && field.element.kind === "block" && !isComputedOnly(field.options);
    const structure: Structure = nested
      ? { kind: "map", element: defineNode(object(field.element as BlockField, "attribute")) }
      : structureOf(field);
    return defineNode(structure, { ...notesOf(field), ...flagsOf(field) });
  };

  const structureOf = (field: Field): Structure => {
    switch (field.kind) {
      case "string":
      case "bool":
        return { kind: field.kind };
      case "int":
        return { kind: "number", numeric: lenient || field.options.bigint ? "bigint" : "int" };
      case "float":
        return { kind: "number", numeric: lenient ? "decimal" : "number" };
      case "block":
        return object(field, "value");
      case "list":
      case "set":
      case "map":
        return { kind: field.kind, element: partNode(field.element, false) };
      default:
        return field satisfies never;
    }
  };

  return defineNode(object(root, "attribute"), traits);
}

function notesOf({ options }: Field): Partial<Traits> {
  return {
    description: options.description || undefined,
    deprecation: options.deprecated || undefined,
  };
}

function flagsOf(field: Field): Partial<Traits> {
  const { optional, computed = false, sensitive = false, writeOnly = false } = field.options;
  return {
    // The schema is fixed at build time, so it cannot depend on what `defaultFunc` finds. Validation does.
    optional: optional === true || field.options.defaultFunc !== undefined,
    computed,
    // Go leaves any computed value null that no handler has set.
    nullable: computed,
    sensitive,
    writeOnly,
  };
}

/** An optional block's minimum holds only once there is one, which Terraform cannot be told. */
function blockBounds({ options }: CollectionField): { minItems?: number; maxItems?: number } {
  return {
    minItems: options.required ? options.minItems || 1 : undefined,
    maxItems: options.maxItems || undefined,
  };
}
