import { type Diagnostic, type Path, type Value, valueAt } from "@planwright/types";
import { toPlain } from "../convert/to-plain.ts";
import { invalidAt, type Site } from "../model/errors.ts";
import type { StandardSchema } from "../model/hooks.ts";
import { Holds, type SchemaNode } from "../model/node.ts";
import { locate } from "../model/path-expression.ts";
import { childNode } from "../model/walk.ts";

/** A Standard Schema's issues with a known value, each at the deepest place that the schema has. */
export async function standardProblems(
  validator: StandardSchema,
  node: SchemaNode,
  value: Value,
  { root, path: start }: Site,
): Promise<Diagnostic[]> {
  const { issues = [] } = await validator["~standard"].validate(toPlain(node, value, "config"));
  return issues.map((issue) => {
    let path = start;
    for (const segment of issue.path ?? []) {
      const word = String(typeof segment === "object" ? segment.key : segment);
      const deeper = locate(root, path, /^\w+$/.test(word) ? word : `[${JSON.stringify(word)}]`);
      if (deeper.length === path.length) break;
      path = deeper;
    }
    const leaks =
      touchesSecret(root, path) && quotes(issue.message, valueAt(value, path.slice(start.length)));
    return invalidAt({ root, path }, leaks ? WITHHELD : issue.message);
  });
}

const WITHHELD = "is not valid. The reason is withheld, because it quotes a sensitive value.";

function touchesSecret(node: SchemaNode | undefined, [step, ...rest]: Path): boolean {
  if (!node) return false;
  if (!step) return (node.holds & Holds.secret) !== 0;
  return node.sensitive || node.writeOnly || touchesSecret(childNode(node, step), rest);
}

/** Libraries quote what they received, and may have trimmed it or changed its case first. */
function quotes(message: string, value: Value | undefined): boolean {
  if (value === undefined || value === null || typeof value === "boolean") return false;
  if (typeof value !== "object") {
    const text = String(value).trim().toLowerCase();
    return text !== "" && message.toLowerCase().includes(text);
  }
  if ("elements" in value) return value.elements.some((each) => quotes(message, each));
  if ("entries" in value) return Object.values(value.entries).some((each) => quotes(message, each));
  if (value.kind === "dynamic") return quotes(message, value.value);
  return value.kind === "decimal" && quotes(message, value.text);
}
