import type { Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import { createResourceData } from "../data/resource-data.ts";
import { type BlockField, type Field, isPrimitive } from "../schema/field.ts";
import { buildBlock } from "../values/access.ts";
import { assemble, membersOf } from "../values/members.ts";
import { textOf } from "../values/text.ts";

/** Keeps the stored spelling wherever `diffSuppressOnRefresh` ignores what a read has changed. */
export function suppressOnRefresh(root: BlockField, stored: Value, read: Value): Value {
  const { d } = createResourceData({ root, prior: read, raw: {} });
  const visit = (field: Field, key: string, before: Value, after: Value): Value => {
    if (before === null || after === null) return after;
    const below = (segment: string) => (key === "" ? segment : `${key}.${segment}`);
    if (isPrimitive(field)) {
      const suppress = field.options.diffSuppressOnRefresh && field.options.diffSuppressFunc;
      if (!suppress) return after;
      const [old, next] = [textOf(field, before), textOf(field, after)];
      return old !== next && suppress(key, old, next, d) ? before : after;
    }
    if (field.kind === "block") {
      return buildBlock(field, (child, name) =>
        visit(child, below(name), entryOf(before, name), entryOf(after, name)),
      );
    }
    const earlier = membersOf(field, before);
    const members = [...membersOf(field, after)].map(
      ([segment, it]) =>
        [segment, visit(field.element, below(segment), earlier.get(segment) ?? null, it)] as const,
    );
    return assemble(field, new Map(members));
  };
  return visit(root, "", stored, read);
}
