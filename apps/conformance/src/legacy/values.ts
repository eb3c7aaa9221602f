import { isUnknown, type Value } from "@planwright/types";

export function objectOf(entries: Record<string, Value>): Value {
  return { kind: "object", entries };
}

export function elementsOf(value: Value): readonly Value[] {
  return typeof value === "object" && value !== null && "elements" in value ? value.elements : [];
}

export function entriesOf(value: Value): Readonly<Record<string, Value>> {
  return typeof value === "object" && value !== null && "entries" in value ? value.entries : {};
}

/** A value on one line, with a set's elements in a fixed order. */
export function show(value: Value): string {
  if (isUnknown(value)) return "?";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if ("elements" in value) {
    const elements = value.elements.map(show);
    return value.kind === "set" ? `<${elements.sort().join(",")}>` : `[${elements.join(",")}]`;
  }
  if (!("entries" in value)) return String(value);
  return `{${Object.entries(value.entries)
    .map(([key, it]) => `${key}:${show(it)}`)
    .sort()
    .join(",")}}`;
}
