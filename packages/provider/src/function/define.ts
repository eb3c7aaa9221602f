import type { Logger } from "@planwright/protocol";
import {
  type AnyAttribute,
  checkSchema,
  defineField,
  defineNode,
  type Field,
  type FlagsOf,
  type Flat,
  type FormOf,
  fieldsOf,
  Holds,
  isValidName,
  type OptionNames,
  type Reporter,
  requireOptions,
  rootOf,
  SchemaError,
  type SchemaNode,
  type Shape,
  toPlain,
  type View,
  withDefaults,
} from "@planwright/schema/internal";
import { type Definition, define } from "../definition/definition.ts";
import { contextFor, type Eventually, type PlainObject } from "../handler/context.ts";
import { requireValid } from "../service/validate-config.ts";
import type { FunctionImplementation } from "./implementation.ts";
import { acceptReturned } from "./returned.ts";

type OrNull<A> = "nullable" extends FlagsOf<A> ? null : never;
type Argument<A> = View<FormOf<A>, "input"> | OrNull<A>;

/** A function's arguments by name. The variadic one is an array. */
export type Arguments<Parameters, Variadic = Record<never, never>> = Flat<
  { -readonly [Name in keyof Parameters]: Argument<Parameters[Name]> } & {
    -readonly [Name in keyof Variadic]: Argument<Variadic[Name]>[];
  }
>;

/** What a function's `call` gets. The provider may not be configured, so there is no client. */
export interface FunctionContext<Args> extends Pick<Reporter<Args>, "fail"> {
  readonly args: Args;
  /** Aborts on Ctrl-C. */
  readonly signal: AbortSignal;
  /** Writes to Terraform's log, without sensitive values. */
  readonly log: Logger;
}

/** What `provider.function` takes. */
export interface FunctionOptions<Parameters, Variadic, Returns> {
  /** One line for the documentation. */
  readonly summary?: string;
  /** Markdown for the documentation. */
  readonly description?: string;
  /** Say what to use instead. */
  readonly deprecated?: string;
  /** The positional parameters, in order. A function is called on first use. */
  readonly parameters?: Parameters | (() => Parameters);
  /** One last parameter, which takes any number of arguments. */
  readonly variadic?: Variadic;
  /** The dynamic parameters for which the CLI is to refuse null. The others accept it. */
  readonly nonNull?: readonly NoInfer<(keyof Parameters | keyof Variadic) & string>[];
  readonly returns: Returns;
  /** It must be pure: Terraform calls it in every phase, and compares the results. */
  readonly call: (
    context: FunctionContext<Arguments<NoInfer<Parameters>, NoInfer<Variadic>>>,
  ) => Eventually<NoInfer<View<FormOf<Returns>, "result"> | OrNull<Returns>>>;
}

interface UntypedOptions extends Omit<FunctionOptions<Shape, Shape, AnyAttribute>, "call"> {
  readonly call: (context: FunctionContext<PlainObject>) => unknown;
}

const OPTIONS: OptionNames<UntypedOptions> = {
  summary: true,
  description: true,
  deprecated: true,
  parameters: true,
  variadic: true,
  nonNull: true,
  returns: true,
  call: true,
};

export function defineFunction(name: string, options: UntypedOptions): Definition {
  if (typeof name !== "string" || !isValidName(name)) {
    throw new SchemaError(
      `"${name}" cannot name a function. Use lower-case letters, digits and underscores.`,
    );
  }
  const lazy = typeof options.parameters === "function";
  return define("function", name, () => implement(name, options), lazy);
}

function implement(name: string, options: UntypedOptions): FunctionImplementation {
  requireOptions(`The function ${name}`, options, OPTIONS, ["call"]);
  const owner = `the function ${name}`;
  const given = options.parameters;
  const parameters = signaturePart(
    typeof given === "function" ? given() : given,
    owner,
    options.nonNull,
  );
  const [variadic, ...surplus] = signaturePart(options.variadic, owner, options.nonNull);
  if (surplus.length > 0 || parameters.some((each) => each.name === variadic?.name)) {
    throw new SchemaError(
      `variadic of ${owner} must hold one parameter, with a name that no other has.`,
    );
  }
  const [{ node: returns }] = signaturePart({ returns: options.returns }, owner) as [Field];

  const fields = parameters.map(({ name, node }) =>
    defineField(name, defineNode(node.structure, { ...node, optional: node.nullable })),
  );
  if (variadic)
    fields.push(defineField(variadic.name, defineNode({ kind: "list", element: variadic.node })));
  const root = defineNode(
    { kind: "object", syntax: "attribute", fields },
    { description: options.description, deprecation: options.deprecated },
  );

  const call: FunctionImplementation["call"] = async (written, call) => {
    await requireValid(call, root, written);
    const args = {
      ...Object.fromEntries(parameters.map((each) => [each.name, null])),
      ...(toPlain(root, withDefaults(root, written), "config") as object),
    };
    const returned = await call.wait(() => options.call(contextFor(call, root, { args })));
    return acceptReturned(call, returns, returned, { node: root, value: written });
  };
  return { parameters, variadic, returns, root, summary: options.summary, call };
}

/** Checked parameters, or the result. JSON includes null, so a dynamic one is nullable by default. */
function signaturePart(
  shape: Shape | undefined,
  owner: string,
  nonNull: readonly string[] = [],
): Field[] {
  const object = rootOf(shape ?? {});
  checkSchema(object, "config", owner);
  return fieldsOf(object).map(({ name, node }) => {
    const mistake = mistakeIn(node);
    if (mistake) throw new SchemaError(`${name} of ${owner} ${mistake}`);
    const nullable =
      node.nullable || (node.structure.kind === "dynamic" && !nonNull.includes(name));
    return defineField(name, defineNode(node.structure, { ...node, nullable }));
  });
}

function mistakeIn(node: SchemaNode): string | undefined {
  if (node.holds & Holds.block) return "cannot be a block. Use s.object().";
  return node.optional
    ? "cannot be optional or have a default, since a call leaves nothing out. Use .nullable() or a variadic parameter."
    : undefined;
}
