import {
  type AnyAttribute,
  type Attribute,
  type Leaf,
  requiresReplace,
  type Shape,
  s,
  useStateForUnknown,
  v,
} from "@planwright/provider";
import type { Field } from "./fields.ts";

type Untyped = Attribute<Leaf<unknown>, string>;

/** The schema of these top-level attributes. */
export function schemaOf(fields: readonly Field[], isTop = true): Shape {
  return Object.fromEntries(fields.map((field) => [field.name, attributeOf(field, isTop)]));
}

/** Whether plans keep this computed value. */
export function isKept(field: Field): boolean {
  return field.stable ?? (field.identifies || field.changesWith !== undefined);
}

function attributeOf(field: Field, isTop: boolean): AnyAttribute {
  let attribute = typeOf(field);
  if (field.mode === "computed") {
    attribute = attribute.computed().nullable();
    if (isKept(field))
      attribute = attribute.plan(useStateForUnknown({ deep: true, keepNull: true }));
  } else if (field.mode === "optional") {
    attribute = attribute.optional();
    // Inside an object, the state has only the members that the user wrote.
    if (isTop && !field.unreadable)
      attribute = attribute
        .computed()
        .nullable()
        .plan(useStateForUnknown({ keepNull: true }));
  } else if (!isTop) {
    // What a request requires of an object says nothing of one that the API fills in.
    attribute = attribute.nullable();
  }
  if (isTop && field.replace) {
    attribute = attribute.plan(
      requiresReplace(field.mode === "optional" ? { when: "configured" } : undefined),
    );
  }
  if (field.sensitive) attribute = attribute.sensitive();
  if (field.unreadable) attribute = attribute.unreadable();
  if (field.description) attribute = attribute.describe(field.description);
  if (field.deprecated) attribute = attribute.deprecated(field.deprecated);
  return field.schema?.(attribute as never) ?? attribute;
}

function typeOf(field: Field): Untyped {
  switch (field.type) {
    case "string":
      return (
        field.choices && field.mode !== "computed" ? s.enum(field.choices) : s.string()
      ) as Untyped;
    case "list":
    case "map":
      if (!field.element) throw new Error(`The ${field.type} ${field.name} needs an element.`);
      return s[field.type](typeOf(field.element)) as never;
    case "object": {
      const object = s.object(schemaOf(field.children, false));
      const variants = field.children.filter((child) => child.variant && child.mode !== "computed");
      const names = variants.map(({ name }) => name);
      return (names.length > 0 ? object.validate(v.exactlyOneOf(names)) : object) as never;
    }
    default:
      return s[field.type]() as Untyped;
  }
}
