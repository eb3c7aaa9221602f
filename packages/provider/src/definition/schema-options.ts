import {
  type Config,
  checkSchema,
  defineNode,
  rootOf,
  type Schema,
  type SchemaNode,
  type SchemaUse,
  type UntypedValidator,
  type Validator,
} from "@planwright/schema/internal";

/** What every definition with a schema takes. */
export interface SchemaOptions<S> {
  /** A function is called on first use, which keeps a provider with many types quick to start. */
  readonly schema: S | (() => S);
  /** Markdown for the documentation. */
  readonly description?: string;
  /** Warns every user. Say what to use instead. */
  readonly deprecated?: string;
  /** Checks across attributes. Like any validator, it waits until its value is known. */
  readonly validate?: NoInfer<Validator<Config<S>> | readonly Validator<Config<S>>[]>;
}

export const SCHEMA_OPTIONS = {
  schema: true,
  description: true,
  deprecated: true,
  validate: true,
} as const;

export interface UntypedSchemaOptions extends Omit<SchemaOptions<Schema>, "validate"> {
  readonly validate?: UntypedValidator | readonly UntypedValidator[];
}

/** A definition's public options for any schema, so that each context is checked against its public type. */
export type Untyped<Options> = UntypedSchemaOptions & Omit<Options, keyof UntypedSchemaOptions>;

export function isLazy(options: Pick<UntypedSchemaOptions, "schema">): boolean {
  return typeof options.schema === "function";
}

export function schemaOf({ schema }: Pick<UntypedSchemaOptions, "schema">): Schema {
  return typeof schema === "function" ? schema() : schema;
}

/** `definition` with the schema that it was made from, which stays lazy if it was. */
export function withSchema<D extends object>(
  definition: D,
  options: Pick<UntypedSchemaOptions, "schema">,
): D & { readonly schema: Schema } {
  return {
    ...definition,
    get schema() {
      return schemaOf(options);
    },
  };
}

/** The checked root node of a definition. `owner` names it in a `SchemaError`. */
export function rootFrom(options: UntypedSchemaOptions, use: SchemaUse, owner: string): SchemaNode {
  const given = rootOf(schemaOf(options));
  const root = defineNode(given.structure, {
    ...given,
    description: options.description ?? given.description,
    deprecation: options.deprecated ?? given.deprecation,
    validators: [...given.validators, ...[options.validate ?? []].flat()],
  });
  checkSchema(root, use, owner);
  return root;
}
