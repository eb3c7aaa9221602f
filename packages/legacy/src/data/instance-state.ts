import { primitiveText } from "@planwright/flatmap/internal";
import { setOwn, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import { type BlockField, type Field, isPrimitive } from "../schema/field.ts";
import { membersOf } from "../values/members.ts";

/**
 * A state under the keys that `d.get` takes. Unlike `encodeFlatmap`, it knows each set's own hash
 * function, and refuses nothing that a handler may have set.
 */
export function flatAttributes(root: BlockField, state: Value): Record<string, string> {
  const attributes: Record<string, string> = {};
  const write = (key: string, field: Field, value: Value): void => {
    if (value === null) return;
    if (isPrimitive(field)) {
      setOwn(attributes, key, primitiveText(value as Parameters<typeof primitiveText>[0]));
    } else if (field.kind === "block") {
      for (const [name, child] of Object.entries(field.fields))
        write(key ? `${key}.${name}` : name, child, entryOf(value, name));
    } else {
      const members = membersOf(field, value);
      setOwn(attributes, `${key}.${field.kind === "map" ? "%" : "#"}`, String(members.size));
      for (const [segment, member] of members) write(`${key}.${segment}`, field.element, member);
    }
  };
  write("", root, state);
  return attributes;
}
