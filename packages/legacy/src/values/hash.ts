import { UNKNOWN_MARKER } from "@planwright/flatmap";
import { compareCodePoints, crc32, formatFloat } from "@planwright/flatmap/internal";
import { isUnknown, numberText, type Value } from "@planwright/types";
import {
  type BlockField,
  type CollectionField,
  type Field,
  isComputedOnly,
} from "../schema/field.ts";
import { entryOf, isNumber } from "./access.ts";
import { membersOf } from "./members.ts";
import { toPlain } from "./plain.ts";
import { exists } from "./zero.ts";

/** The hash of a set's element: by the author's `set` function, or else Go's default. */
export function hashElement(set: CollectionField, element: Value): number {
  const custom = set.options.set as ((element: unknown) => number) | undefined;
  if (custom === undefined) return defaultHash(set.element, element);
  return Math.abs(custom(toPlain(set.element, element)));
}

export function defaultHash(field: Field, value: Value): number {
  return crc32(field.kind === "block" ? blockText(field, value) : hashText(field, value));
}

function blockText(block: BlockField, value: Value): string {
  const all = Object.entries(block.fields).sort(([a], [b]) => (a < b ? -1 : 1));
  const configurable = all.filter(([, field]) => !isComputedOnly(field.options));
  return (configurable.length > 0 ? configurable : all)
    .map(([name, field]) => `${name}:${hashText(field, entryOf(value, name))}`)
    .join("");
}

function hashText(field: Field, value: Value): string {
  switch (field.kind) {
    case "string":
      return `${isUnknown(value) ? UNKNOWN_MARKER : (value ?? "")};`;
    case "bool":
      return value === true ? "1;" : "0;";
    case "int":
      return `${isNumber(value) ? numberText(value) : 0};`;
    case "float":
      return `${isNumber(value) ? formatFloat(Number(numberText(value))) : 0};`;
    case "list":
    case "set": {
      const members = [...membersOf(field, value).values()];
      const text = members.map((member) => hashText(field.element, member)).join("");
      return field.kind === "list" ? `(${text});` : `{${text}};`;
    }
    case "map": {
      const members = [...membersOf(field, value)].sort(([a], [b]) => compareCodePoints(a, b));
      return `[${members.map(([key, it]) => `${key}:${hashText(field.element, it)}`).join("")}];`;
    }
    case "block":
      return `<${exists(value) ? blockText(field, value) : ""}>;`;
    default:
      return field satisfies never;
  }
}
