import { isUnknown, unknown, type Value } from "@planwright/types";
import { type Field, isPrimitive } from "../schema/field.ts";
import { contentsOf, mapMembers } from "../values/access.ts";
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
  const present =
    field.kind === "map"
      ? assemble(field, new Map([...membersOf(field, config)].filter(([, it]) => it !== null)))
      : config;
  return mapMembers(field, present, asWanted);
}
