import { elementOf, fieldsOf, keyOf, type SchemaNode } from "@planwright/schema/internal";
import { isUnknown, type Value } from "@planwright/types";

const flags = ["optional", "computed", "writeOnly", "unreadable"] as const;

/** A schema in one line, for the message of a failed property. */
export function describeSchema(node: SchemaNode): string {
  const { structure } = node;
  const element = elementOf(node);
  const fields = fieldsOf(node).map(({ name, node }) => `${name}: ${describeSchema(node)}`);
  const key = keyOf(node) ? " keyed" : "";
  const type =
    structure.kind === "object"
      ? `${structure.syntax}{${fields.join(", ")}}`
      : structure.kind + (element ? `(${describeSchema(element)}${key})` : "");
  return [
    type,
    ...flags.filter((flag) => node[flag]),
    ...(node.default === undefined ? [] : [`default(${describeValue(node.default)})`]),
    ...node.equivalences.map(({ kind }) => kind),
    ...node.modifiers.map((each) =>
      typeof each === "function"
        ? each.name || "echo"
        : `${Object.values(each)
            .map((part) => (typeof part === "function" ? "fn" : part))
            .join("_")}`,
    ),
  ].join(".");
}

/** A value in one line. An unknown is `?`. */
export function describeValue(value: Value): string {
  if (isUnknown(value)) return "?";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if ("elements" in value) return `[${value.elements.map(describeValue).join(", ")}]`;
  if ("entries" in value) {
    const entries = Object.entries(value.entries);
    return `{${entries.map(([name, each]) => `${name}: ${describeValue(each)}`).join(", ")}}`;
  }
  return value.kind === "dynamic"
    ? `${value.type.kind}<${describeValue(value.value)}>`
    : value.text;
}
