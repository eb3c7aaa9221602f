import {
  type Input,
  type OptionNames,
  requireOptions,
  SchemaError,
  type SchemaNode,
  type Shape,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import {
  type Definition,
  define,
  type ProviderImplementation,
  typeName,
} from "../definition/definition.ts";
import {
  isLazy,
  rootFrom,
  SCHEMA_OPTIONS,
  type SchemaOptions,
  type Untyped,
} from "../definition/schema-options.ts";
import {
  type CommonContext,
  type Eventually,
  type HandlerContext,
  inputFor,
  type PlainObject,
} from "../handler/context.ts";
import type { Call } from "../service/call.ts";
import type { ConfiguredStore, StateStoreImplementation } from "./implementation.ts";

/**
 * What a state store's handlers get.
 * @experimental
 */
export interface StateStoreContext<S, Client = unknown> extends HandlerContext<Input<S>, Client> {
  /** The `state_store` block, with defaults. */
  readonly config: Input<S>;
  /** Which state: the name of a workspace. */
  readonly stateId: string;
}

/**
 * What `provider.stateStore` takes.
 * @experimental
 */
export interface StateStoreOptions<S, Client = unknown> extends SchemaOptions<S> {
  /** Returns the whole state, or null if there is none yet. */
  readonly read: (context: StateStoreContext<NoInfer<S>, Client>) => Eventually<Uint8Array | null>;
  /** Replaces the whole state. It is called only once every byte has arrived. */
  readonly write: (
    context: StateStoreContext<NoInfer<S>, Client> & { readonly bytes: Uint8Array },
  ) => unknown;
  /** Returns the id of every state. */
  readonly list: (
    context: Omit<StateStoreContext<NoInfer<S>, Client>, "stateId">,
  ) => Eventually<readonly string[]>;
  readonly delete: (context: StateStoreContext<NoInfer<S>, Client>) => unknown;
  /** Takes the lock and returns its id, or fails if another holds it. Without it, nothing is locked. */
  readonly lock?: (
    context: StateStoreContext<NoInfer<S>, Client> & { readonly operation: string },
  ) => Eventually<string>;
  readonly unlock?: (
    context: StateStoreContext<NoInfer<S>, Client> & { readonly lockId: string },
  ) => unknown;
}

type UntypedOptions = Untyped<StateStoreOptions<Shape>>;

const OPTIONS: OptionNames<UntypedOptions> = {
  ...SCHEMA_OPTIONS,
  read: true,
  write: true,
  list: true,
  delete: true,
  lock: true,
  unlock: true,
};

export function defineStateStore(
  provider: ProviderImplementation,
  shortName: string,
  options: UntypedOptions,
): Definition {
  const name = typeName(provider, shortName);
  const build = (): StateStoreImplementation => {
    requireOptions(`The state store ${name}`, options, OPTIONS, [
      "read",
      "write",
      "list",
      "delete",
    ]);
    if (!options.lock !== !options.unlock)
      throw new SchemaError(`The state store ${name} needs both lock and unlock, or neither.`);
    const root = rootFrom(options, "config", `the state store ${name}`);
    return { root, configure: (config) => configured(root, options, config) };
  };
  return define("state store", name, build, isLazy(options));
}

function configured(root: SchemaNode, options: UntypedOptions, config: Value): ConfiguredStore {
  const run = (
    call: Call,
    work: (context: CommonContext & { readonly config: PlainObject }) => unknown,
  ): Promise<unknown> => {
    call.root = root;
    call.remember(root, config);
    return call.wait(() => work(inputFor(call, root, config, {})));
  };
  const wrong = (handler: string, expected: string): Error =>
    new Error(`${handler}() must return ${expected}. This is a provider bug.`);
  return {
    read: async (stateId, call) => {
      const bytes = await run(call, (context) => options.read({ ...context, stateId }));
      // Only null means no state. Taking a forgotten result for none would lose it.
      if (bytes === null || bytes instanceof Uint8Array) return bytes ?? new Uint8Array();
      throw wrong("read", "a Uint8Array, or null if there is no state");
    },
    write: (stateId, bytes, call) =>
      run(call, (context) => options.write({ ...context, stateId, bytes })),
    list: async (call) => {
      const ids = await run(call, (context) => options.list(context));
      if (Array.isArray(ids) && ids.every((id) => typeof id === "string")) return ids;
      throw wrong("list", "an array of strings");
    },
    delete: (stateId, call) => run(call, (context) => options.delete({ ...context, stateId })),
    lock: async (stateId, operation, call) => {
      if (!options.lock) return "";
      const lockId = await run(call, (context) =>
        options.lock?.({ ...context, stateId, operation }),
      );
      if (typeof lockId === "string" && lockId !== "") return lockId;
      throw wrong("lock", "the lock's id");
    },
    unlock: (stateId, lockId, call) =>
      run(call, (context) => options.unlock?.({ ...context, stateId, lockId })),
  };
}
