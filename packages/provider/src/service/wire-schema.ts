import { type RpcResponse, tfplugin6 } from "@planwright/protocol";
import {
  constraintType,
  elementOf,
  type Field,
  fieldsOf,
  Holds,
  isBlock,
  isComputedOnly,
  isNested,
  isRequired,
  type SchemaNode,
  toPlain,
} from "@planwright/schema/internal";
import { stringifyJson, typeToJson } from "@planwright/types";

type WireSchema = NonNullable<RpcResponse<"getProviderSchema">["provider"]>;
type WireBlock = NonNullable<WireSchema["block"]>;
type WireAttribute = NonNullable<WireBlock["attributes"]>[number];
type WireNestedBlock = NonNullable<WireBlock["blockTypes"]>[number];

export interface WireSchemaOptions {
  readonly version?: number;
  /** False for a configuration with no result, where a default does not make a value computed. */
  readonly hasResult: boolean;
}

export function schemaToWire(
  root: SchemaNode,
  { version = 0, hasResult }: WireSchemaOptions,
): WireSchema {
  return { version: BigInt(version), block: blockToWire(root, root, hasResult) } as WireSchema;
}

export function typeToWire(node: SchemaNode, typeOf = constraintType): Uint8Array {
  return new TextEncoder().encode(stringifyJson(typeToJson(typeOf(node))));
}

function blockToWire(node: SchemaNode, object: SchemaNode, hasResult: boolean): WireBlock {
  const fields = fieldsOf(object);
  return {
    attributes: fields
      .filter((field) => !isBlock(field.node))
      .map((field) => attributeToWire(field, hasResult, false)),
    blockTypes: fields
      .filter((field) => isBlock(field.node))
      .map((field) => nestedBlockToWire(field, hasResult)),
    ...documentation(node),
  } as WireBlock;
}

function attributeToWire(
  { name, node }: Field,
  hasResult: boolean,
  inComputedOnly: boolean,
): WireAttribute {
  const computedOnly = inComputedOnly || isComputedOnly(node);
  const required = !computedOnly && isRequired(node) && node.environment.length === 0;
  const nestedType = isNested(node)
    ? {
        attributes: fieldsOf(elementOf(node) ?? node).map((field) =>
          attributeToWire(field, hasResult, computedOnly),
        ),
        nesting: tfplugin6.Schema_Object_NestingMode[nestingOf(node)],
      }
    : undefined;
  return {
    name,
    type: nestedType ? undefined : typeToWire(node),
    nestedType,
    required,
    optional: !required && !computedOnly,
    computed: hasResult && (computedOnly || node.computed),
    sensitive: node.sensitive,
    writeOnly: node.writeOnly,
    ...documentation(node),
  } as WireAttribute;
}

function nestedBlockToWire({ name, node }: Field, hasResult: boolean): WireNestedBlock {
  const { structure } = node;
  const group = structure.kind === "object" && structure.syntax === "group";
  const single = isRequired(node) ? 1 : 0;
  // A map of blocks has no bounds on the wire. Validation enforces them.
  const bounded = structure.kind === "list" || structure.kind === "set";
  return {
    typeName: name,
    block: blockToWire(node, elementOf(node) ?? node, hasResult),
    nesting: tfplugin6.Schema_NestedBlock_NestingMode[group ? "GROUP" : nestingOf(node)],
    minItems: BigInt(bounded ? (structure.minItems ?? 0) : single),
    maxItems: BigInt(bounded ? (structure.maxItems ?? 0) : single),
  } as WireNestedBlock;
}

function nestingOf({ structure: { kind } }: SchemaNode): "SINGLE" | "LIST" | "SET" | "MAP" {
  return kind === "list" ? "LIST" : kind === "set" ? "SET" : kind === "map" ? "MAP" : "SINGLE";
}

function documentation(node: SchemaNode): object {
  const description = descriptionOf(node);
  return {
    description,
    descriptionKind: description ? tfplugin6.StringKind.MARKDOWN : tfplugin6.StringKind.PLAIN,
    deprecated: node.deprecation !== undefined,
    deprecationMessage: node.deprecation,
  };
}

/** The protocol has no field for choices, defaults or variables, so they go into the description. */
export function descriptionOf(node: SchemaNode): string {
  const code = (text: string): string => `\`${text}\``;
  const sentences = [node.description ?? elementOf(node)?.description];
  if (node.structure.kind === "string" && node.structure.choices) {
    sentences.push(`One of ${node.structure.choices.map(code).join(", ")}.`);
  }
  if (node.environment.length > 0)
    sentences.push(`Can be set with ${node.environment.map(code).join(" or ")}.`);
  if (node.default !== undefined && !(node.holds & Holds.secret)) {
    sentences.push(`Defaults to ${code(stringifyJson(toPlain(node, node.default, "config")))}.`);
  }
  return sentences.filter(Boolean).join(" ");
}
