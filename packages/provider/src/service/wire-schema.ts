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
  stockModifiers,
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
  const around = { hasResult, computedOnly: false, secret: false };
  return { version: BigInt(version), block: blockToWire(root, root, around) } as WireSchema;
}

/** What an attribute takes from those around it. */
interface Around {
  readonly hasResult: boolean;
  readonly computedOnly: boolean;
  readonly secret: boolean;
}

function inside(node: SchemaNode, around: Around): Around {
  const secret = [node, elementOf(node)].some((each) => each?.sensitive || each?.writeOnly);
  return { ...around, secret: around.secret || secret };
}

export function typeToWire(node: SchemaNode, typeOf = constraintType): Uint8Array {
  return new TextEncoder().encode(stringifyJson(typeToJson(typeOf(node))));
}

function blockToWire(node: SchemaNode, object: SchemaNode, around: Around): WireBlock {
  const fields = fieldsOf(object);
  return {
    attributes: fields
      .filter((field) => !isBlock(field.node))
      .map((field) => attributeToWire(field, inside(node, around))),
    blockTypes: fields
      .filter((field) => isBlock(field.node))
      .map((field) => nestedBlockToWire(field, inside(node, around))),
    ...documentation(node, around),
  } as WireBlock;
}

function attributeToWire({ name, node }: Field, around: Around): WireAttribute {
  const computedOnly = around.computedOnly || isComputedOnly(node);
  const required = !computedOnly && isRequired(node) && node.environment.length === 0;
  const nestedType = isNested(node)
    ? {
        attributes: fieldsOf(elementOf(node) ?? node).map((field) =>
          attributeToWire(field, { ...inside(node, around), computedOnly }),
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
    computed: around.hasResult && (computedOnly || node.computed),
    sensitive: node.sensitive,
    writeOnly: node.writeOnly,
    ...documentation(node, around),
  } as WireAttribute;
}

function nestedBlockToWire({ name, node }: Field, around: Around): WireNestedBlock {
  const { structure } = node;
  const group = structure.kind === "object" && structure.syntax === "group";
  const single = isRequired(node) ? 1 : 0;
  // A map of blocks has no bounds on the wire. Validation enforces them.
  const bounded = structure.kind === "list" || structure.kind === "set";
  return {
    typeName: name,
    block: blockToWire(node, elementOf(node) ?? node, around),
    nesting: tfplugin6.Schema_NestedBlock_NestingMode[group ? "GROUP" : nestingOf(node)],
    minItems: BigInt(bounded ? (structure.minItems ?? 0) : single),
    maxItems: BigInt(bounded ? (structure.maxItems ?? 0) : single),
  } as WireNestedBlock;
}

function nestingOf({ structure: { kind } }: SchemaNode): "SINGLE" | "LIST" | "SET" | "MAP" {
  return kind === "list" ? "LIST" : kind === "set" ? "SET" : kind === "map" ? "MAP" : "SINGLE";
}

function documentation(node: SchemaNode, { secret }: Around): object {
  const description = descriptionOf(node, secret);
  return {
    description,
    descriptionKind: description ? tfplugin6.StringKind.MARKDOWN : tfplugin6.StringKind.PLAIN,
    deprecated: node.deprecation !== undefined,
    deprecationMessage: node.deprecation,
  };
}

/** The protocol has no field for choices, defaults or variables, so they go into the description. */
export function descriptionOf(node: SchemaNode, inSecret = false): string {
  const sentences = [node.description ?? elementOf(node)?.description];
  if (node.structure.kind === "string" && node.structure.choices) {
    sentences.push(`One of ${node.structure.choices.map(codeSpan).join(", ")}.`);
  }
  if (node.environment.length > 0)
    sentences.push(`Can be set with ${node.environment.map(codeSpan).join(" or ")}.`);
  if (node.default !== undefined && !inSecret && !(node.holds & Holds.secret)) {
    sentences.push(
      `Defaults to ${codeSpan(stringifyJson(toPlain(node, node.default, "config")))}.`,
    );
  }
  if (node.providerDefault !== undefined)
    sentences.push(`Defaults to the provider's ${codeSpan(node.providerDefault)}.`);
  if (node.merge)
    sentences.push(
      `The provider's ${codeSpan(node.merge.provider)}, with ${codeSpan(node.merge.sibling)} over it.`,
    );
  if (!inSecret && !(node.holds & Holds.secret)) {
    for (const { value } of stockModifiers(node, "reset"))
      sentences.push(`Goes back to ${codeSpan(stringifyJson(value))} when it is removed.`);
  }
  return sentences.filter(Boolean).join(" ");
}

/** Markdown for literal text, which may hold backticks itself. */
export function codeSpan(given: string): string {
  // A line break would end the span, and the rest would be Markdown.
  const text = given === "" || /\p{Cc}/u.test(given) ? JSON.stringify(given) : given;
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, padding] = ["`".repeat(longestRun + 1), longestRun > 0 ? " " : ""];
  return fence + padding + text + padding + fence;
}
