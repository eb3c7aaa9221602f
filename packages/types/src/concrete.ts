import { fail } from "./error.ts";
import { forEachEntry, mapElements, mapEntries } from "./members.ts";
import {
  containsDynamic,
  elementType,
  entryType,
  type MappingType,
  type SequenceType,
  type Type,
  typesEqual,
} from "./type.ts";
import type { Value } from "./value.ts";

/**
 * The type that Terraform gives a well-formed value of `type`: each dynamic part takes the type
 * that it carries. Throws where the elements of a list, set or map differ, as Terraform would crash.
 */
export function concreteType(value: Value, type: Type): Type {
  if (typeof value !== "object" || value === null || !containsDynamic(type)) return type;
  switch (value.kind) {
    case "decimal":
    case "unknown":
      return type;
    case "dynamic":
      return concreteType(value.value, value.type);
    case "tuple": {
      const elements = mapElements(value.kind, value.elements, (element, index) =>
        concreteType(element, elementType(type as SequenceType, index)),
      );
      return { kind: value.kind, elements };
    }
    case "object": {
      const attributes = mapEntries(value.kind, value.entries, (entry, name) =>
        concreteType(entry, entryType(type as MappingType, name)),
      );
      return { kind: value.kind, attributes };
    }
    case "list":
    case "set":
    case "map": {
      const declared = elementType(type as SequenceType, 0);
      let shared: Type | undefined;
      const join = (member: Value) => {
        shared = agree(shared, concreteType(member, declared));
      };
      if ("elements" in value) mapElements(value.kind, value.elements, join);
      else forEachEntry(value.kind, value.entries, join);
      return { kind: value.kind, element: shared ?? declared };
    }
    default:
      return value satisfies never;
  }
}

/** Only an element that has no type at all goes with any other. */
function agree(shared: Type | undefined, next: Type): Type {
  if (shared === undefined || shared.kind === "dynamic") return next;
  if (next.kind === "dynamic" || typesEqual(shared, next)) return shared;
  return fail(
    "its dynamic parts have other types than those of the elements before it, which a list, " +
      "set or map cannot hold; give them the same types, or make the whole collection dynamic",
  );
}
