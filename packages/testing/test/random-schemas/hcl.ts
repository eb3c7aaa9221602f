import {
  childrenOf,
  isBlock,
  isMapping,
  isSequence,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isUnknown, type Value } from "@planwright/types";
import { outcomes } from "../../../plan/test/random/unknown-inputs.ts";

/** A resource whose output is unknown whenever `step` is new. */
export function gate(step: number): string {
  return `resource "terraform_data" "gate" {\ninput = 0\ntriggers_replace = ${step}\n}\n`;
}

/** An expression that gives `expression`, but only once the gate has been applied. */
export function later(expression: string): string {
  return `[${expression}][terraform_data.gate.output]`;
}

/** The body of a block, as a user would write it. */
export function body(node: SchemaNode, value: Value): string {
  return childrenOf(node, value)
    .filter((child) => child.value !== null)
    .map(({ node, value, step: { name } }) =>
      isBlock(node) ? blocks(name, node, value) : `${name} = ${expression(value)}\n`,
    )
    .join("");
}

function blocks(name: string, node: SchemaNode, given: Value): string {
  const value = isUnknown(given) ? outcomes.get(given) : given;
  const each = node.structure.kind === "object" ? [{ node, value }] : childrenOf(node, value);
  return each
    .map(({ node, value, step }) => {
      const label = step?.kind === "key" ? JSON.stringify(step.key) : "";
      const content = `{\n${body(node, value)}}\n`;
      if (!isUnknown(given)) return `${name} ${label} ${content}`;
      const labels = label && `labels = [${label}]\n`;
      return `dynamic "${name}" {\nfor_each = ${later("[1]")}\n${labels}content ${content}}\n`;
    })
    .join("");
}

function expression(value: Value): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (isSequence(value)) return `[${value.elements.map(expression).join(", ")}]`;
  if (isMapping(value)) {
    const entries = Object.entries(value.entries).filter(([, each]) => each !== null);
    return `{ ${entries.map(([key, each]) => `${key} = ${expression(each)}`).join(", ")} }`;
  }
  if (value.kind === "decimal") return value.text;
  if (value.kind === "dynamic") {
    const { kind } = value.type;
    return kind === "list" || kind === "set"
      ? `to${kind}(${expression(value.value)})`
      : expression(value.value);
  }
  const outcome = outcomes.get(value);
  const prefix = value.refinements?.prefix;
  if (!prefix || typeof outcome !== "string") return later(expression(outcome));
  return `"${prefix}\${${later(expression(outcome.slice(prefix.length)))}}"`;
}
