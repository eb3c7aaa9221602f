// JSON Schema, in any of its OpenAPI dialects, reduced to what Terraform's types can say.
import type { AttributeDescription } from "@planwright/rest";
import { isRecord } from "../../../project/settings.ts";
import { list, type Node, record, type Tree, text } from "./tree.ts";

export interface Schema {
  readonly type: AttributeDescription["type"];
  /** The keywords, with `$ref` and `allOf` merged in. */
  readonly keywords: Node;
  /** The same for every use of one definition, so that a cycle can be seen. */
  readonly source: Node;
  readonly nullable: boolean;
  readonly required: ReadonlySet<string>;
  /** Also those of an open object or a union, which are dynamic except as a whole body. */
  readonly properties: () => ReadonlyMap<string, Schema>;
  readonly element: () => Schema;
  /** Of a union with a discriminator, by its value. */
  readonly variants?: { readonly by: string; readonly schemas: () => ReadonlyMap<string, Schema> };
}

/** A schema's keywords, with the properties that each part gives. */
interface Flat {
  readonly keywords: Node;
  readonly source: Node;
  readonly properties: Map<string, unknown>;
  readonly required: Set<string>;
  readonly nullable: boolean;
  /** The members of a union other than null, if there are several. */
  readonly union: readonly unknown[];
}

/** Reads schemas on demand, each once. */
export class Schemas {
  readonly #tree: Tree;
  readonly #flats = new Map<Node, Flat>();
  readonly #schemas = new Map<Node, Schema>();

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  of(value: unknown): Schema {
    const node = record(value);
    const schema = this.#schemas.get(node) ?? this.#read(this.#flatten(node));
    this.#schemas.set(node, schema);
    return schema;
  }

  #read(flat: Flat): Schema {
    const { keywords, source, nullable, required, union } = flat;
    const by = union.length > 0 ? text(record(keywords.discriminator).propertyName) : undefined;
    let properties: Map<string, Schema> | undefined;
    return {
      type: by ? "object" : union.length > 0 ? this.#commonType(union) : typeOf(flat),
      ...{ keywords, source, nullable, required },
      properties: () => {
        properties ??= new Map([...flat.properties].map(([name, each]) => [name, this.of(each)]));
        return properties;
      },
      element: () => this.of(keywords.items ?? keywords.additionalProperties),
      variants: by
        ? {
            by,
            schemas: () =>
              new Map(union.map((each) => [this.#tagOf(each, by, keywords), this.of(each)])),
          }
        : undefined,
    };
  }

  /** A union of scalars of one type, such as several enums, has that type. */
  #commonType(union: readonly unknown[]): Schema["type"] {
    const types = new Set(union.map((each) => typeOf(this.#flatten(record(each)))));
    const [only = "dynamic"] = types;
    if ([...types].every((type) => ["int", "bigint", "number"].includes(type)))
      return types.size > 1 ? "number" : only;
    return types.size === 1 && (only === "string" || only === "bool") ? only : "dynamic";
  }

  #tagOf(variant: unknown, by: string, { discriminator }: Node): string {
    const ref = text(record(variant).$ref) ?? "";
    const name = ref.split("/").at(-1);
    const [mapped] =
      Object.entries(record(record(discriminator).mapping)).find(
        ([, to]) => to === ref || to === name,
      ) ?? [];
    const own = this.of(variant).properties().get(by)?.keywords;
    return String(mapped ?? own?.const ?? list(own?.enum)[0] ?? own?.default ?? name);
  }

  #flatten(node: Node): Flat {
    const known = this.#flats.get(node);
    if (known) return known;
    const { $ref, allOf, oneOf, anyOf, properties, required, ...keywords } = node;
    const target = typeof $ref === "string" ? [this.#tree.resolve(node)] : [];
    const own: Flat = {
      keywords,
      source: node,
      properties: new Map(Object.entries(record(properties))),
      required: new Set(list(required).map(String)),
      nullable:
        node.nullable === true || node["x-nullable"] === true || list(node.type).includes("null"),
      union: [],
    };
    // A schema that includes itself gets this much of itself.
    this.#flats.set(node, own);
    try {
      const members = list(oneOf ?? anyOf);
      const isNull = (each: unknown) =>
        record(each).type === "null" || String(record(each).enum) === "";
      // A member that only lists required names says nothing of the type.
      const union = members.filter(
        (each) => !isNull(each) && String(Object.keys(record(each))) !== "required",
      );
      const parts = [...target, ...list(allOf), ...(union.length === 1 ? union : [])];
      const flat = merged([...parts.map((each) => this.#flatten(record(each))), own]);
      const whole =
        union.length > 1
          ? withUnion(
              flat,
              union,
              union.map((each) => this.#flatten(record(each))),
            )
          : flat;
      this.#flats.set(node, { ...whole, nullable: whole.nullable || members.some(isNull) });
    } catch (error) {
      this.#flats.delete(node);
      throw error;
    }
    return this.#flats.get(node) as Flat;
  }
}

function merged(parts: readonly Flat[]): Flat {
  const [first] = parts as [Flat];
  const own = parts.at(-1) as Flat;
  return {
    keywords: Object.assign({}, ...parts.map((part) => part.keywords)),
    source: parts.length === 2 && own.properties.size === 0 ? first.source : own.source,
    properties: new Map(parts.flatMap((part) => [...part.properties])),
    required: new Set(parts.flatMap((part) => [...part.required])),
    nullable: parts.some((part) => part.nullable),
    // A variant often includes its own union, for the members that all share.
    union: parts.length === 2 && own.properties.size === 0 ? first.union : [],
  };
}

/** A union has the properties of all its members, and requires those that all do. */
function withUnion(flat: Flat, union: readonly unknown[], members: readonly Flat[]): Flat {
  const shared = [...(members[0]?.required ?? [])].filter((name) =>
    members.every(({ required }) => required.has(name)),
  );
  return {
    ...flat,
    union,
    properties: new Map([
      ...members.toReversed().flatMap((member) => [...member.properties]),
      ...flat.properties,
    ]),
    required: new Set([...flat.required, ...shared]),
  };
}

function typeOf({ keywords, properties, union }: Flat): Schema["type"] {
  const types = [keywords.type ?? []].flat().filter((type) => type !== "null");
  const sample = keywords.const ?? list(keywords.enum)[0];
  const implied = properties.size > 0 ? "object" : keywords.items ? "array" : typeof sample;
  if (types.length > 1 || union.length > 0) return "dynamic";
  switch (types[0] ?? implied) {
    case "string":
      return "string";
    case "boolean":
      return "bool";
    case "number":
      return "number";
    case "integer":
      return /^u?int(8|16|32)$/.test(String(keywords.format)) ? "int" : "bigint";
    case "array":
      return "list";
    case "object": {
      const more = keywords.additionalProperties;
      if (properties.size > 0) return more ? "dynamic" : "object";
      return isRecord(more) ? "map" : "dynamic";
    }
    default:
      return "dynamic";
  }
}

export function isScalar({ type }: Pick<Schema, "type">): boolean {
  return !["list", "map", "object", "dynamic"].includes(type);
}

export function isNumeric({ type }: Pick<Schema, "type">): boolean {
  return type === "int" || type === "bigint" || type === "number";
}
