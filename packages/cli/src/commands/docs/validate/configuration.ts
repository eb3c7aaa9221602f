// Turns a block into the configuration that a CLI would send. Whatever is not a literal is unknown.
import {
  absentValue,
  elementOf,
  fieldNamed,
  fieldsOf,
  isBlock,
  isComputedOnly,
  isNested,
  isRequired,
  type SchemaNode,
} from "@planwright/schema/internal";
import { numberText, setOf, unknown, type Value } from "@planwright/types";
import { type Block, type Expression, numberIn } from "./hcl.ts";

/** Hears of each mistake, at an offset into the file. */
export type Report = (at: number, mistake: string) => void;

export function configurationOf(object: SchemaNode, body: Block, report: Report): Value {
  const written = new Map<string, Block[]>();
  for (const block of body.blocks) {
    const { type, labels } = block;
    const name = type === "dynamic" && !fieldNamed(object, type) ? (labels[0] ?? type) : type;
    if (!written.get(name)?.push(block)) written.set(name, [block]);
  }
  for (const [name, [first]] of written) {
    if (!fieldNamed(object, name)) report(first?.at ?? body.at, `There is no block ${name}.`);
  }
  return objectFrom(object, body.attributes, body.at, report, (name, node) => {
    const blocks = written.get(name);
    return blocks && blocksValue(name, node, blocks, report);
  });
}

function objectFrom(
  object: SchemaNode,
  attributes: ReadonlyMap<string, Expression>,
  at: number,
  report: Report,
  fromBlocks?: (name: string, node: SchemaNode) => Value | undefined,
): Value {
  for (const [name, given] of attributes) {
    const node = fieldNamed(object, name)?.node;
    if (!node) report(given.at, `There is no argument ${name}.`);
    else if (isBlock(node)) report(given.at, `${name} is a block, so write it without "=".`);
    else if (isComputedOnly(node)) report(given.at, `${name} is read-only.`);
  }
  const entries = fieldsOf(object).map(({ name, node }) => {
    const given = attributes.get(name);
    if (given) return [name, isBlock(node) ? unknown() : converted(name, node, given, report)];
    const value = fromBlocks?.(name, node);
    const needed = isRequired(node) || ("element" in node.structure && node.structure.minItems);
    if (value === undefined && needed) report(at, `${name} is required.`);
    return [name, value ?? absentValue(node)];
  });
  return { kind: "object", entries: Object.fromEntries(entries) };
}

function blocksValue(
  name: string,
  node: SchemaNode,
  blocks: readonly Block[],
  report: Report,
): Value {
  const { structure } = node;
  const object = elementOf(node) ?? node;
  const at = blocks[0]?.at ?? 0;
  if (!isBlock(node)) {
    // Terraform lets blocks stand for a plain list or set of objects, as the legacy SDK needs.
    const tolerated = !isNested(node) && object !== node && object.structure.kind === "object";
    if (!tolerated) report(at, `${name} is an argument, so write it with "=".`);
    return unknown();
  }
  const values = blocks.map((block) => {
    const body = block.type === name ? block : block.blocks.find(({ type }) => type === "content");
    return body ? configurationOf(object, body, report) : null;
  });
  if (blocks.some(({ type }) => type !== name)) return unknown();
  const { minItems = 0, maxItems = Infinity } =
    "element" in structure ? structure : { maxItems: 1 };
  if (values.length > maxItems)
    report(at, `There can be at most ${maxItems} of the block ${name}.`);
  if (values.length < minItems)
    report(at, `There must be at least ${minItems} of the block ${name}.`);
  const labels = structure.kind === "map" ? 1 : 0;
  const mislabelled = blocks.find((block) => block.labels.length !== labels);
  if (mislabelled)
    report(mislabelled.at, `The block ${name} takes ${labels ? "one" : "no"} label.`);
  if (structure.kind === "set") return setOf(values);
  if (structure.kind === "list") return { kind: "list", elements: values };
  if (structure.kind !== "map") return values[0] ?? null;
  const entries = blocks.map(({ labels }, index) => [labels[0], values[index]]);
  return { kind: "map", entries: Object.fromEntries(entries) };
}

function converted(name: string, node: SchemaNode, given: Expression, report: Report): Value {
  const { structure } = node;
  if (given.kind === "computed" || structure.kind === "dynamic") return unknown();
  const convert = (child: SchemaNode, each: Expression) => converted(name, child, each, report);
  if (given.kind === "literal") {
    const value = given.value === null ? null : primitive(structure.kind, given.value);
    if (value !== undefined) return value;
  } else if (given.kind === "object") {
    if (structure.kind === "object") return objectFrom(node, given.entries, given.at, report);
    if (structure.kind === "map") {
      const entries = [...given.entries].map(([key, each]) => [
        key,
        convert(structure.element, each),
      ]);
      return { kind: "map", entries: Object.fromEntries(entries) };
    }
  } else if (structure.kind === "list" || structure.kind === "set") {
    const elements = given.elements.map((each) => convert(structure.element, each));
    return structure.kind === "set" ? setOf(elements) : { kind: "list", elements };
  } else if (structure.kind === "tuple" && structure.elements.length === given.elements.length) {
    const elements = structure.elements.map((child, index) =>
      convert(child, given.elements[index] as Expression),
    );
    return { kind: "tuple", elements };
  }
  report(
    given.at,
    `${name} needs ${structure.kind === "object" ? "an" : "a"} ${structure.kind} here.`,
  );
  return unknown();
}

/** Terraform's conversions between strings, numbers and bools. */
function primitive(kind: string, value: Value): Value | undefined {
  const text = typeof value === "number" ? numberText(value) : String(value);
  if (kind === "string") return text;
  if (kind === "number") return numberIn(text);
  return kind === "bool" && /^(true|false)$/.test(text) ? text === "true" : undefined;
}
