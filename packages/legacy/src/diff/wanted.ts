import { isUnknown, unknown, type Value } from "@planwright/types";
import { contentsOf } from "@planwright/types/internal";
import { type Field, isPrimitive } from "../schema/field.ts";
import { mapMembers } from "../values/access.ts";
import { assemble, membersOf } from "../values/members.ts";
import { defaultOf } from "../values/text.ts";

/**
 * A configured value as Go reads it: defaults are filled in, no blocks is the same as null, a map
 * loses its null entries, and one unknown member makes a whole collection unknown.
 */
export function asWanted(field: Field, config: Value): Value {
  if (isPrimitive(field)) return config ?? defaultOf(field);
  if (field.kind === "block") return mapMembers(field, config, asWanted);
  if (config === null || isUnknown(config)) return config;
  const contents = contentsOf(config);
  if (field.blocks && contents.length === 0) return null;
  if (contents.some(isUnknown)) return unknown();
  if (field.kind === "map") {
    const present = [...membersOf(field, config)].filter(([, it]) => it !== null);
    return mapMembers(field, assemble(field, new Map(present)), asWanted);
  }
  const elements = contents.map((element) => asWanted(field.element, element));
  // Of configured elements with one hash, Go plans the last. Everywhere else the first wins.
  return { kind: field.kind, elements: field.kind === "set" ? elements.reverse() : elements };
}
