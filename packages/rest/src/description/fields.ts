import { stepsOf } from "../json.ts";
import { looksSecret } from "../names.ts";
import type { AttributeDescription, AttributeRules, Attributes } from "./attributes.ts";
import type { Facts, RestDescription } from "./description.ts";
import type { WriteOperation } from "./operations.ts";
import type { Outline } from "./outline.ts";

/** An attribute with every rule decided. */
export interface Field extends AttributeDescription {
  readonly name: string;
  readonly mode: NonNullable<AttributeRules["mode"]>;
  readonly wire: readonly string[];
  readonly readAs: readonly string[];
  readonly element?: Field;
  readonly children: readonly Field[];
  /** These three are false below the top level. */
  readonly identifies: boolean;
  readonly inCreate: boolean;
  readonly inUpdate: boolean;
}

/** Throws if an operation or an override names an attribute that is not there. A fact that does is stale, and is ignored. */
export function resolveFields(
  model: Outline,
  { attributes, facts = {} }: RestDescription,
  overrides: Facts,
): Field[] {
  const all: Attributes = {
    ...facts.extraAttributes,
    ...(typeof attributes === "function" ? attributes() : attributes),
    ...overrides.extraAttributes,
  };
  const paths = new Set<string>();

  function resolve(
    name: string,
    path: string,
    given: AttributeDescription,
    parent?: Field["mode"],
  ): Field {
    paths.add(path);
    return complete(
      name,
      path,
      { ...given, ...facts.attributes?.[path], ...overrides.attributes?.[path] },
      parent,
    );
  }

  function complete(
    name: string,
    path: string,
    rules: AttributeDescription,
    parent?: Field["mode"],
  ): Field {
    const mode = parent === "computed" ? parent : (rules.mode ?? "optional");
    const spelt =
      model.names === "camelCase" ? name.replace(/_(.)/g, (_, next) => next.toUpperCase()) : name;
    const wire = stepsOf(rules.variant ? [] : (rules.wire ?? (name === "" ? [] : [spelt])));
    const holdsText = ["string", "dynamic", "map", "list"].includes(rules.type);
    return {
      ...rules,
      name,
      mode,
      wire,
      readAs: stepsOf(rules.readAs ?? wire),
      sensitive:
        rules.sensitive ?? (holdsText && looksSecret(name) && !model.identity.includes(path)),
      element:
        rules.element && complete("", path, { unordered: rules.unordered, ...rules.element }, mode),
      children: Object.entries(rules.attributes ?? {}).map(([child, each]) =>
        resolve(child, `${path}.${child}`, each, mode),
      ),
      identifies: false,
      inCreate: false,
      inUpdate: false,
    };
  }

  const fields = Object.entries(all).map(([name, each]) =>
    placed(resolve(name, name, each), model),
  );
  const operations = [model.create, model.read, model.update, model.delete];
  const named = [
    ...model.identity,
    ...operations.flatMap((operation) => operation?.inUrl ?? []),
    ...Object.keys(overrides.attributes ?? {}),
  ];
  const stranger = named.find((path) => !paths.has(path));
  if (stranger !== undefined) {
    throw new Error(
      `The resource ${model.name} has no attribute "${stranger}". Add it, correct the name, or name another in the operation's params.`,
    );
  }
  return fields;
}

/** Decides which requests carry a top-level attribute, and so whether it replaces. */
function placed(field: Field, { create, update, identity }: Outline): Field {
  const { name, mode } = field;
  const takes = (operation: (WriteOperation & { inUrl: readonly string[] }) | undefined): boolean =>
    mode !== "computed" &&
    !!operation &&
    (operation.fields?.includes(name) ?? !operation.inUrl.includes(name));
  const identifies = identity.includes(name);
  const isParent = create.inUrl.includes(name);
  const replace =
    mode !== "computed" && (field.replace ?? (identifies || isParent || !takes(update)));
  return {
    ...field,
    identifies,
    replace,
    inCreate: takes(create),
    inUpdate: takes(update) && !replace,
    // After an import, nothing could tell such a value from one that must replace the object.
    unreadable: !identifies && (field.unreadable || (field.respelled && replace)),
  };
}
