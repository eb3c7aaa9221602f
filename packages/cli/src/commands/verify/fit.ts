// The old provider's values for a new schema, which may have more or fewer attributes.
import { formatType, getOwn, isUnknown, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import {
  absent,
  hasChildren,
  holding,
  type Members,
  objectOf,
  objectsIn,
} from "../../probe/values.ts";
import { typeOf } from "../../schema/model.ts";

/** Whether the members that both have can hold the same values. */
export function sameShapes(old: Members, current: Members): boolean {
  return Object.entries(old).every(([name, before]) => {
    const after = getOwn(current, name);
    if (!after) return true;
    if (!hasChildren(before) || !hasChildren(after)) {
      return formatType(typeOf(before)) === formatType(typeOf(after));
    }
    return before.nesting === after.nesting && sameShapes(before.members, after.members);
  });
}

export function fit(members: Members, object: Value): Value {
  return objectOf(members, (member, name) => {
    const value = entryOf(object, name);
    if (value === null) return absent(member);
    if (!hasChildren(member) || isUnknown(value)) return value;
    const objects = objectsIn(member, value).map((each) => fit(member.members, each));
    return holding(member, objects, value);
  });
}
