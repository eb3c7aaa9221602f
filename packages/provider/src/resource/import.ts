import {
  type Flat,
  fieldNamed,
  fromPlain,
  isPrimitive,
  type PathOf,
  ProviderError,
  type Result,
  SchemaError,
  type SchemaNode,
  type Shape,
  type State,
} from "@planwright/schema/internal";
import { numberValue, type Value, type ValueError } from "@planwright/types";
import {
  contextFor,
  type DeferralContext,
  type Eventually,
  type PlainObject,
  type ResourceContext,
} from "../handler/context.ts";
import { acceptResult } from "../handler/result.ts";
import type { ResourceImplementation } from "./implementation.ts";
import { markGuessed } from "./unrecorded.ts";

/** An import of your own, for an id that no template describes. `read` follows it. */
export interface Importer<S, Client = unknown, Imported extends string = string> {
  /** The attributes that `from` always returns. `read` can rely on these alone. */
  readonly sets: readonly (Imported & keyof State<S>)[];
  readonly from: (
    context: ResourceContext<S, Client> & DeferralContext & { readonly id: string },
  ) => Eventually<NoInfer<Partial<Result<S>> & Pick<Result<S>, Imported & keyof Result<S>>>>;
}

type UntypedImporter = Importer<Shape>;

export type Placeholders<
  Template,
  Found extends string = never,
> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Placeholders<Rest, Found | Name>
  : Found;

type Strangers<S, Template> = [Template] extends [never]
  ? never
  : Exclude<Placeholders<Template>, PathOf<State<S>>> & string;

/** `Template` again, if `Names` has each placeholder. Unlike `CheckedImport`, it works for a generic schema. */
export type Respelt<Template, Names> = Template extends `${infer Text}{${infer Name}}${infer Rest}`
  ? `${Text}{${Name & Names}}${Respelt<Rest, Names>}`
  : Template & string;

type Below<Paths, Name> = Paths extends `${Name & string}.${infer Rest}` ? Rest : never;

/** `T` straight after an import, which is sure to have set only the values at `Paths`. */
export type AfterImport<T, Paths> = Flat<{
  [Name in keyof T]: [Below<Paths, Name>] extends [never]
    ? T[Name] | (Name extends Paths ? never : null)
    : AfterImport<NonNullable<T[Name]>, Below<Paths, Name>>;
}>;

/** `Option`, unless the template names an attribute that the schema lacks. The compiler then says so. */
export type CheckedImport<S, Template, Option> = [Strangers<S, Template>] extends [never]
  ? Option
  : `the schema has no attribute named ${Strangers<S, Template>}`;

const PLACEHOLDER = /\{([^{}]*)\}/;

export function importerFor(
  root: SchemaNode,
  given: string | UntypedImporter,
  name: string,
): ResourceImplementation["import"] {
  const parse: (context: Parameters<UntypedImporter["from"]>[0]) => unknown =
    typeof given === "string" ? templateParser(root, given, name) : given.from;
  if (typeof parse !== "function") {
    throw new SchemaError(
      `import of the resource ${name} must be a template such as "{id}", or { sets, from }.`,
    );
  }
  return async ({ id, privateData }, call) => {
    const partial = await call.wait(() =>
      parse.call(given, contextFor(call, root, { id, privateData })),
    );
    return acceptResult(call, root, partial, "import", (state) =>
      markGuessed(root, state, privateData),
    );
  };
}

/** The attributes that `read` can rely on after an import. */
export function importedNames(given: string | UntypedImporter | undefined): readonly string[] {
  if (typeof given !== "string") return given?.sets ?? [];
  return given.split(PLACEHOLDER).filter((_, index) => index % 2 === 1);
}

/** Each placeholder ends at the first separator after it, so only the last may contain one. */
function templateParser(
  root: SchemaNode,
  template: string,
  name: string,
): (context: { id: string }) => unknown {
  const pieces = template.split(PLACEHOLDER);
  const names = importedNames(template);
  const nodes = names.map((each) =>
    each
      .split(".")
      .reduce<SchemaNode | undefined>((node, name) => node && fieldNamed(node, name)?.node, root),
  );
  const touching = pieces.slice(1, -1).some((piece, index) => index % 2 === 1 && piece === "");
  if (names.length === 0 || touching || !nodes.every((node) => node && isPrimitive(node))) {
    throw new SchemaError(
      `The import template "${template}" of the resource ${name} is wrong. Name strings, numbers or bools in braces, with text between them: "{project}/{metadata.name}".`,
    );
  }
  const invalid = (reason = "") =>
    new ProviderError("Invalid import id", {
      detail: `The id of a ${name} has the form ${template}.${reason}`,
    });
  const [prefix = "", ...separators] = pieces.filter((_, index) => index % 2 === 0);
  const suffix = separators.pop() ?? "";

  return ({ id }) => {
    if (!id.startsWith(prefix) || !id.endsWith(suffix)) throw invalid();
    let rest = id.slice(prefix.length, id.length - suffix.length);
    const found: PlainObject = {};
    for (const [index, node] of (nodes as SchemaNode[]).entries()) {
      const separator = separators[index];
      // A number's sign is no separator.
      const from = node.structure.kind === "number" ? 1 : 0;
      const end = separator === undefined ? rest.length : rest.indexOf(separator, from);
      const value = end > 0 ? primitiveFrom(node, rest.slice(0, end)) : undefined;
      if (value === undefined) throw invalid();
      rest = rest.slice(end + (separator?.length ?? 0));
      const onMismatch = ({ reason }: ValueError) => {
        throw invalid(` For {${names[index]}}, ${reason}.`);
      };
      fromPlain(node, value, { onMismatch });
      setNested(found, names[index]?.split(".") ?? [], value);
    }
    return found;
  };
}

function setNested(
  object: PlainObject,
  [name = "", ...rest]: readonly string[],
  value: unknown,
): void {
  if (rest.length === 0) object[name] = value;
  else {
    if (!Object.hasOwn(object, name)) object[name] = {};
    setNested(object[name] as PlainObject, rest, value);
  }
}

function primitiveFrom({ structure: { kind } }: SchemaNode, text: string): Value | undefined {
  if (kind === "number") return /^-?\d+(\.\d+)?$/.test(text) ? numberValue(text) : undefined;
  if (kind === "bool") return /^(true|false)$/.test(text) ? text === "true" : undefined;
  return text;
}
