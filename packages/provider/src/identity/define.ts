import {
  attributeOf,
  checkSchema,
  elementOf,
  fieldNamed,
  fieldsOf,
  fromPlain,
  Holds,
  isPrimitive,
  isRequired,
  type OptionNames,
  ProviderError,
  requireKnownOptions,
  rootOf,
  SchemaError,
  type SchemaNode,
  type Shape,
  toPlain,
  wireType,
  withDefaults,
} from "@planwright/schema/internal";
import { isValueError, typesEqual, type Value } from "@planwright/types";
import { contextFor, plainObject } from "../handler/context.ts";
import { acceptResult } from "../handler/result.ts";
import { upgraderFor } from "../resource/convert.ts";
import { markGuessed } from "../resource/unrecorded.ts";
import type { IdentityImplementation, IdentitySchema } from "./implementation.ts";
import type { IdentityOptions } from "./options.ts";

export type UntypedIdentityOptions = IdentityOptions<Shape, Shape>;

const OPTIONS: OptionNames<UntypedIdentityOptions> = {
  schema: true,
  from: true,
  toState: true,
  mutable: true,
  version: true,
  upgraders: true,
};

export function identitySchemaFor(options: UntypedIdentityOptions, name: string): IdentitySchema {
  const owner = `the identity of ${name}`;
  requireKnownOptions(`The identity of ${name}`, options, OPTIONS);
  const root = rootOf(options.schema);
  checkSchema(root, "config", owner);
  if (fieldsOf(root).length === 0) throw new SchemaError(`The schema of ${owner} is empty.`);
  for (const { name, node } of fieldsOf(root)) {
    const leaf = node.structure.kind === "list" ? elementOf(node) : node;
    if (!leaf || !isPrimitive(leaf) || node.holds & Holds.secret) {
      throw new SchemaError(
        `${name} in ${owner} must be a string, number, bool or a list of one of these, and not sensitive.`,
      );
    }
  }
  return { root, version: options.version ?? 0 };
}

/** `imported` names the attributes that `read` relies on after an import. */
export function identityFor(
  resource: SchemaNode,
  options: UntypedIdentityOptions,
  imported: readonly string[],
  name: string,
): IdentityImplementation {
  const { root, version } = identitySchemaFor(options, name);
  const { from, toState } = options;
  const shared = fieldsOf(root).filter((field) => hasTwin(resource, field.name, field.node));
  const unshared = fieldsOf(root).find((field) => !shared.includes(field));
  if (unshared && !from) {
    throw new SchemaError(
      `The identity of ${name} has ${unshared.name}, but the resource has no attribute of that name and type that is not secret. Add one, or give the identity a from().`,
    );
  }
  const unset = imported.find(
    (each) => !shared.some(({ name, node }) => name === each && isAlwaysSet(node)),
  );
  if (unset && !toState) {
    throw new SchemaError(
      `An import of ${name} sets ${unset}, which an import by identity would not. Make it a required attribute of the identity, or give the identity a toState().`,
    );
  }
  const sharedOf = (value: Value): Value => ({
    kind: "object",
    entries: Object.fromEntries(shared.map(({ name }) => [name, attributeOf(value, name)])),
  });

  return {
    root,
    version,
    mutable: options.mutable ?? false,
    upgrade: upgraderFor(root, version, options.upgraders ?? {}, `identity of ${name}`),
    of: (state, call, partial) => {
      if (!from) return whole(root, sharedOf(state), "The state");
      const plain = plainObject(resource, state, "state");
      const context = contextFor(call, resource, { state: partial ? withoutGaps(plain) : plain });
      return identityFromPlain(root, from.call(options, context), "The identity's from()");
    },
    import: async ({ identity, privateData }, call) => {
      const given = withDefaults(root, identity);
      // As in an import id. With a blank in its URL, `read` would fetch a collection and import that.
      const blank = toState ? undefined : imported.find((each) => attributeOf(given, each) === "");
      if (blank && fieldNamed(root, blank)?.node.default === undefined) {
        throw new ProviderError("Invalid import identity", {
          detail: `${blank} is empty. Give the ${blank} of the ${name} to import.`,
        });
      }
      const context = { identity: plainObject(root, given, "config"), privateData };
      const partial = toState
        ? await call.wait(() => toState.call(options, contextFor(call, resource, context)))
        : toPlain(root, sharedOf(given), "config");
      return acceptResult(call, resource, partial, "The identity's toState()", (state) =>
        markGuessed(resource, state, privateData),
      );
    },
  };
}

/** The identity that an author's code gave. `source` names that code. */
export function identityFromPlain(root: SchemaNode, plain: unknown, source: string): Value {
  try {
    return whole(root, withDefaults(root, fromPlain(root, plain)), source);
  } catch (thrown) {
    throw isValueError(thrown)
      ? invalid(`${source} gave a wrong value: ${thrown.message}`)
      : thrown;
  }
}

function whole(root: SchemaNode, identity: Value, source: string): Value {
  const missing = fieldsOf(root).find(
    ({ name, node }) => isRequired(node) && attributeOf(identity, name) === null,
  );
  if (missing) throw invalid(`${source} gave no ${missing.name}, which the identity requires`);
  return identity;
}

function invalid(cause: string): ProviderError {
  return new ProviderError("Invalid identity", { detail: `${cause}. This is a provider bug.` });
}

function hasTwin(resource: SchemaNode, name: string, node: SchemaNode): boolean {
  const twin = fieldNamed(resource, name)?.node;
  return !!twin && !(twin.holds & Holds.secret) && typesEqual(wireType(twin), wireType(node));
}

function isAlwaysSet(node: SchemaNode): boolean {
  return isRequired(node) || node.default !== undefined;
}

/** Reading a null throws, or `from` would make an identity such as "null/web" of half a state. */
function withoutGaps<Plain>(plain: Plain): Plain {
  if (plain === null || plain === undefined) throw invalid("The state is not whole yet");
  if (typeof plain !== "object") return plain;
  return new Proxy(plain, {
    get: (target, key) =>
      typeof key === "string" ? withoutGaps(Reflect.get(target, key)) : Reflect.get(target, key),
  });
}
