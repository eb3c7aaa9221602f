// Turns what a request takes of a field, and what a reply shows of it, into an attribute.
import type { Json } from "@planwright/provider";
import type { AttributeDescription, Attributes } from "@planwright/rest";
import { looksSecret } from "@planwright/rest/internal";
import { isNumeric, isScalar, type Schema } from "../document/schema.ts";
import { list, type Node, text } from "../document/tree.ts";
import { attributeNames } from "./names.ts";

/** Read-only objects that embed others reach thousands of attributes. Below this many levels they are left out. */
const READ_ONLY_DEPTH = 2;
/** An input with more parts than this is dynamic. */
const MAX_PARTS = 500;

interface Walk {
  /** The definitions that enclose this one. */
  readonly within: readonly Node[];
  /** How many read-only objects do. */
  readonly depth: number;
  readonly budget: { left: number };
}

/** A top-level attribute. Without `input` it is computed. */
export function attributeOf(
  input: Schema | undefined,
  output: Schema | undefined,
): AttributeDescription {
  const budget = { left: MAX_PARTS };
  const attribute = convert(input, output, { within: [], depth: 0, budget });
  const schema = (input ?? output) as Schema;
  return attribute && budget.left >= 0 ? attribute : dynamic(schema);
}

function convert(
  input: Schema | undefined,
  output: Schema | undefined,
  walk: Walk,
): AttributeDescription | undefined {
  const schema = (input ?? output) as Schema;
  const { type, keywords, source } = schema;
  if (isScalar(schema)) {
    const choices = list(keywords.enum).filter((each) => typeof each === "string");
    return {
      type,
      choices: input && type === "string" && choices.length > 0 ? choices : undefined,
      sensitive: keywords.format === "password" || undefined,
      ...remarks(input, output),
    };
  }
  if (!input && walk.depth >= READ_ONLY_DEPTH && !(type === "list" && isScalar(schema.element())))
    return undefined;
  if (type === "dynamic" || walk.within.includes(source) || --walk.budget.left < 0) {
    // Inside a read-only object, a dynamic member would make the whole of any enclosing list dynamic.
    return input || walk.depth === 0 ? dynamic(schema) : undefined;
  }
  const inner = { ...walk, within: [...walk.within, source] };
  const shown = output?.type === type ? output : undefined;
  if (type === "object") {
    const depth = walk.depth + (input ? 0 : 1);
    const attributes = schema.variants
      ? variantsOf(input, shown, { ...inner, depth })
      : childrenOf(input, shown, { ...inner, depth });
    if (Object.keys(attributes).length === 0) return input ? dynamic(schema) : undefined;
    return { type, ...remarks(input, output), attributes };
  }
  const element = convert(input?.element(), shown?.element(), inner);
  if (!element) return undefined;
  // The elements of a collection must all have one type.
  if (holdsDynamic(element)) return dynamic(schema);
  // Terraform treats a collection of collections as one value, whose objects cannot have members with modes.
  if (element.element?.type === "object")
    return input || walk.depth === 0 ? dynamic(schema) : undefined;
  const { description, deprecated, sensitive, ...bare } = element;
  const readAs = input && shown && referenceIn(input.element(), shown.element());
  return { type, sensitive, ...remarks(input, output), element: { ...bare, readAs } };
}

function childrenOf(
  input: Schema | undefined,
  output: Schema | undefined,
  walk: Walk,
  tag?: string,
): Attributes {
  const [taken, shown] = [input?.properties(), output?.properties()];
  const wires = [...new Set([...(taken?.keys() ?? []), ...(shown?.keys() ?? [])])].filter(
    (wire) => wire !== tag,
  );
  const names = attributeNames(wires, false);
  walk.budget.left -= wires.length;
  return Object.fromEntries(
    wires.flatMap((wire) => {
      const [given, name] = [taken?.get(wire), names.get(wire) as string];
      const own = given?.keywords.readOnly ? undefined : given;
      const child = convert(
        own,
        shown?.get(wire) ?? given,
        own ? walk : { ...walk, depth: Math.max(walk.depth, 1) },
      );
      const mode = own
        ? input?.required.has(wire) && own.keywords.default === undefined
          ? "required"
          : undefined
        : input && "computed";
      return child ? [[name, { mode, ...placeOf(name, wire), ...child }]] : [];
    }),
  );
}

/** An optional object for each variant, of which exactly one is set. */
function variantsOf(input: Schema | undefined, output: Schema | undefined, walk: Walk): Attributes {
  const { by, schemas } = ((input ?? output) as Required<Schema>).variants;
  const [variants, shown] = [schemas(), output?.variants?.schemas()];
  const names = attributeNames(variants.keys(), false);
  return Object.fromEntries(
    [...variants].map(([tag, schema]) => [
      names.get(tag),
      {
        type: "object",
        variant: { [by]: tag },
        attributes: childrenOf(input && schema, shown?.get(tag), walk, by),
      },
    ]),
  );
}

/** A name with a dot is written as an array, since a string would be split there. */
export function placeOf(name: string, wire: string): Pick<AttributeDescription, "wire"> {
  return name === wire ? {} : { wire: wirePath([wire]) };
}

export function wirePath(steps: readonly string[]): string | readonly string[] {
  return steps.length === 0 || steps.some((step) => step === "" || step.includes("."))
    ? steps
    : steps.join(".");
}

/** Where a request names another object and the reply embeds it: the member that has the name. */
export function referenceIn(
  input: Pick<Schema, "type" | "keywords">,
  output: Schema,
): string | undefined {
  if (!isScalar(input)) return undefined;
  const isId = isNumeric(input) || /^uuid/.test(String(input.keywords.format));
  const names = isId ? ["id", "uuid"] : ["login", "username", "slug", "key", "name", "id"];
  return names.find((name) => {
    const member = output.properties().get(name);
    return member && isScalar(member) && isNumeric(member) === isNumeric(input);
  });
}

function dynamic(schema: Schema): AttributeDescription {
  return {
    type: "dynamic",
    sensitive: hidesSecret(schema, new Set()) || undefined,
    ...remarks(schema, undefined),
  };
}

/** Whether a value that is not broken into attributes has a secret somewhere in it. */
function hidesSecret(schema: Schema, seen: Set<Node>): boolean {
  if (isScalar(schema) || seen.has(schema.source) || seen.size > MAX_PARTS)
    return schema.keywords.format === "password";
  seen.add(schema.source);
  if (schema.type === "list" || schema.type === "map") return hidesSecret(schema.element(), seen);
  return [...schema.properties()].some(
    ([name, each]) => (each.type === "string" && looksSecret(name)) || hidesSecret(each, seen),
  );
}

function holdsDynamic({ type, element, attributes = {} }: AttributeDescription): boolean {
  return (
    type === "dynamic" ||
    (!!element && holdsDynamic(element)) ||
    Object.values(attributes).some(holdsDynamic)
  );
}

function remarks(
  input: Schema | undefined,
  output: Schema | undefined,
): Pick<AttributeDescription, "description" | "deprecated"> {
  return {
    description: prose(input?.keywords.description) ?? prose(output?.keywords.description),
    deprecated: input?.keywords.deprecated === true ? "The API has deprecated it." : undefined,
  };
}

/** Undefined for a default of the wrong type, or one so large that the parser may have rounded it. */
export function defaultOf(schema: Schema): Json | undefined {
  const value = schema.keywords.default ?? undefined;
  if (!isSmall(value)) return undefined;
  const expected = isNumeric(schema)
    ? "number"
    : schema.type === "bool"
      ? "boolean"
      : isScalar(schema)
        ? "string"
        : "object";
  const isRounded = /(?<![\d.])\d{16}|e\+/.test(
    JSON.stringify(value, (_, each) => (typeof each === "string" ? "" : each)) ?? "",
  );
  return !isRounded && (schema.type === "dynamic" || typeof value === expected)
    ? (value as Json)
    : undefined;
}

/** YAML's aliases let a few lines stand for a value of any size, or for one that holds itself. */
function isSmall(value: unknown, budget = { left: MAX_PARTS }): boolean {
  if (--budget.left < 0) return false;
  return (
    typeof value !== "object" || Object.values(value ?? {}).every((each) => isSmall(each, budget))
  );
}

/** A document's text as one paragraph of Markdown. Code spans stay; HTML, images, links and headings become text. */
export function prose(value: unknown): string | undefined {
  const line = text(value)
    ?.slice(0, 2000)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line
    ?.split(/((?<!`)`[^`]+`(?!`))/)
    .map((part, index) =>
      index % 2 === 1 ? part : part.replace(/[\\<`]|\](?=\((?!https?:))|!(?=\[)/g, "\\$&"),
    )
    .join("")
    .replace(/^([#>~=|]|[-+*](?=[ -]))/, "\\$1");
}
