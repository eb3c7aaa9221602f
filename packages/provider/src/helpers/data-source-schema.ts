import {
  type ArrayOf,
  Attribute,
  defineField,
  defineNode,
  type FlagsOf,
  type Flat,
  type FormOf,
  fieldNamed,
  fieldsOf,
  isNested,
  isNeverNull,
  type MapOf,
  type ObjectOf,
  rootOf,
  type Schema,
  SchemaError,
  type SchemaForm,
  type SchemaNode,
  type Structure,
  type Traits,
} from "@planwright/schema/internal";

type AttributesOf<S> = SchemaForm<S> extends ObjectOf<infer Attributes> ? Attributes : never;
type If<A, Flag, Then, Else = never> = [Extract<FlagsOf<A>, Flag>] extends [never] ? Else : Then;

/** An input is for the user to write, and an output for `read` to return. */
type Role = "input" | "output";

type DerivedFlags<A, R extends Role> = R extends "input"
  ?
      | If<A, "optional" | "default" | "neverNull", "optional">
      | If<A, "computed" | "default", "computed">
      | If<A, "nullable", "nullable">
  : "computed" | If<A, "optional" | "nullable" | "neverNull", "nullable">;

type DerivedElement<A, R extends Role> = Attribute<
  DerivedForm<FormOf<A>, R>,
  If<A, "nullable", "nullable">
>;

type DerivedForm<Form, R extends Role> =
  Form extends ArrayOf<infer Element>
    ? ArrayOf<DerivedElement<Element, R>>
    : Form extends MapOf<infer Element>
      ? MapOf<DerivedElement<Element, R>>
      : Form extends ObjectOf<infer Attributes>
        ? ObjectOf<DerivedShape<Attributes, R>>
        : Form;

type DerivedShape<Attributes, R extends Role> = {
  [Name in keyof Attributes as string extends Name
    ? Name
    : If<Attributes[Name], "writeOnly" | "unreadable", never, Name>]: Attribute<
    DerivedForm<FormOf<Attributes[Name]>, R>,
    DerivedFlags<Attributes[Name], R>
  >;
};

type Inputs<Attributes, Names, Flags extends string> = {
  [Name in Names & keyof Attributes]: Attribute<
    DerivedForm<FormOf<Attributes[Name]>, "input">,
    Flags
  >;
};

/** What `dataSourceSchema` returns: attributes by name, so that more can be spread beside them. */
export type DataSourceSchema<S, Required extends string, Optional extends string> = Flat<
  DerivedShape<Omit<AttributesOf<S>, Required | Optional>, "output"> &
    Inputs<AttributesOf<S>, Required, never> &
    Inputs<AttributesOf<S>, Optional, "optional" | "computed">
>;

/**
 * A data source's schema, from a resource's. The named attributes are the lookup's inputs, and the
 * rest are computed at every depth. Blocks become attributes. Modifiers and defaults are dropped,
 * and so is what the API never returns: write-only and unreadable attributes.
 */
export function dataSourceSchema<
  S extends Schema,
  const Required extends keyof AttributesOf<S> & string = never,
  const Optional extends keyof AttributesOf<S> & string = never,
>(
  schema: S,
  inputs: {
    /** The user must set these. */
    readonly required?: readonly Required[];
    /** The user may set these, and `read` returns them otherwise. */
    readonly optional?: readonly Optional[];
  } = {},
): NoInfer<DataSourceSchema<S, Required, Optional>> {
  const root = rootOf(schema);
  const { required = [], optional = [] }: Record<string, readonly string[] | undefined> = inputs;
  for (const name of [...required, ...optional]) {
    const node = fieldNamed(root, name)?.node;
    const mistake = !node
      ? "the schema has no such attribute"
      : node.writeOnly
        ? "it is write-only"
        : required.includes(name) && optional.includes(name) && "it is both required and optional";
    if (mistake) throw new SchemaError(`"${name}" cannot be a data source's input: ${mistake}.`);
  }
  const entries = fieldsOf(root).flatMap(({ name, node }) => {
    const mayOmit = optional.includes(name);
    if (mayOmit || required.includes(name))
      return [[name, derived(node, "input", { optional: mayOmit, computed: mayOmit })] as const];
    return isReadable(node) ? [[name, derivedField(node, "output")] as const] : [];
  });
  return Object.fromEntries(entries.map(([name, node]) => [name, new Attribute(node)])) as never;
}

function isReadable(node: SchemaNode): boolean {
  return !node.writeOnly && !node.unreadable;
}

function derivedField(node: SchemaNode, role: Role): SchemaNode {
  const mayBeAbsent = node.optional || isNeverNull(node);
  return role === "input"
    ? derived(node, role, { optional: mayBeAbsent, computed: node.computed })
    : derived(node, role, {
        computed: true,
        nullable: node.nullable || (mayBeAbsent && node.default === undefined),
      });
}

function derived(node: SchemaNode, role: Role, flags: Partial<Traits> = {}): SchemaNode {
  const { sensitive, nullable, description, deprecation, validators, equivalences } = node;
  return defineNode(derivedStructure(node, role), {
    sensitive,
    nullable,
    description,
    deprecation,
    ...(role === "input" && { validators, equivalences }),
    ...flags,
  });
}

function derivedStructure(node: SchemaNode, role: Role): Structure {
  const { structure } = node;
  // Terraform treats any other type as one value, whose parts have no flags to change.
  if (!isNested(node)) return structure;
  if ("element" in structure) {
    const element = derived(structure.element, role);
    return role === "input" ? { ...structure, element } : { kind: structure.kind, element };
  }
  const fields = fieldsOf(node)
    .filter((field) => isReadable(field.node))
    .map((field) => defineField(field.name, derivedField(field.node, role)));
  return { kind: "object", syntax: "attribute", fields };
}
