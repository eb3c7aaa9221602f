import {
  type Input,
  type OptionNames,
  type Result,
  requireOptions,
  SchemaError,
  type SchemaNode,
  type Shape,
} from "@planwright/schema/internal";
import { type Definition, define, type NativeResource } from "../definition/definition.ts";
import {
  rootFrom,
  SCHEMA_OPTIONS,
  type SchemaOptions,
  type UntypedSchemaOptions,
} from "../definition/schema-options.ts";
import { type HandlerContext, inputFor } from "../handler/context.ts";
import { PrivateStore } from "../handler/private-data.ts";
import { acceptResult } from "../handler/result.ts";
import { identityFromPlain } from "../identity/define.ts";
import type { IdentityImplementation } from "../identity/implementation.ts";
import type { ResourceImplementation } from "../resource/implementation.ts";
import { markImported } from "../resource/unrecorded.ts";
import type { Call } from "../service/call.ts";
import type { Listed, ListImplementation, ListRequest } from "./implementation.ts";

/** What a list resource's `list` gets. */
export interface ListContext<C, Client = unknown> extends HandlerContext<Input<C>, Client> {
  /** The `config` block of the query, with defaults. */
  readonly config: Input<C>;
  /** The iterator is closed after this many items. It is a hint for the size of a page. */
  readonly limit: number;
  /** Whether the query wants each object's attributes, and not only its identity. */
  readonly includeResource: boolean;
}

/**
 * One object that `list` found: its `state`, as `read` would return it, or just its `identity`.
 * The SDK then calls `read` if the query wants the attributes.
 */
export type ListItem<S, I, Reply = Result<S>> = {
  readonly displayName: string;
  readonly state?: Reply;
  readonly identity?: Result<I>;
} & ({ readonly state: unknown } | { readonly identity: unknown });

/** What `provider.listResource` takes. `schema` describes the query's own `config` block. */
export interface ListResourceOptions<S, I, C, Client = unknown, Reply = Result<S>>
  extends Partial<SchemaOptions<C>> {
  readonly list: (
    context: ListContext<NoInfer<C>, Client>,
  ) => AsyncIterable<NoInfer<ListItem<S, I, Reply>>> | Iterable<NoInfer<ListItem<S, I, Reply>>>;
}

interface UntypedOptions extends Partial<UntypedSchemaOptions> {
  readonly list: (context: ListContext<Shape>) => AsyncIterable<Item> | Iterable<Item>;
}

type Item = { displayName?: unknown; state?: unknown; identity?: unknown } | null | undefined;
type Identified = ResourceImplementation & { readonly identity: IdentityImplementation };

const OPTIONS: OptionNames<UntypedOptions> = { ...SCHEMA_OPTIONS, list: true };

export function defineListResource(listed: NativeResource, options: UntypedOptions): Definition {
  if (listed?.kind !== "resource") {
    throw new SchemaError(
      "The first argument of listResource() must be what provider.resource() returned.",
    );
  }
  const { name } = listed;
  const build = (): ListImplementation => {
    requireOptions(`The list resource ${name}`, options, OPTIONS, ["list"]);
    const schema = options.schema ?? {};
    const root = rootFrom({ ...options, schema }, "config", `the list resource ${name}`);
    return {
      root,
      list: (request, call) => list(root, listed.load() as Identified, options, request, call),
    };
  };
  if (!listed.loadIdentity || !listed.importable) {
    throw new SchemaError(
      `The resource ${name} needs an identity and an import before it can be listed.`,
    );
  }
  return define("list resource", name, build, typeof options.schema === "function");
}

async function* list(
  root: SchemaNode,
  resource: Identified,
  options: UntypedOptions,
  { config, limit, includeResource }: ListRequest,
  call: Call,
): AsyncGenerator<Listed> {
  const items = (async function* () {
    yield* options.list(inputFor(call, root, config, { limit, includeResource }));
  })();
  try {
    for (;;) {
      call.signal.throwIfAborted();
      const next = await call.wait(() => items.next());
      if (next.done) return;
      const found = await accept(resource, next.value, includeResource, call);
      if (found) yield found;
    }
  } finally {
    await call.wait(() => items.return());
  }
}

/** Nothing, for an object that has gone since it was listed. */
async function accept(
  resource: Identified,
  item: Item,
  includeResource: boolean,
  call: Call,
): Promise<Listed | undefined> {
  const displayName = item?.displayName;
  if (typeof displayName !== "string" || !(item?.state || item?.identity)) {
    throw new Error(
      "list() must yield { displayName, state } or { displayName, identity }. This is a provider bug.",
    );
  }
  if (item.state) {
    const state = await (resource.listed?.(item.state, call) ??
      acceptResult(call, resource.root, item.state, "list()"));
    return { displayName, identity: resource.identity.of(state, call, false), state };
  }
  const identity = identityFromPlain(resource.identity.root, item.identity, "list()");
  if (!includeResource) return { displayName, identity, state: null };
  const state = await call.aside(async (reading) => {
    const privateData = new PrivateStore(undefined, reading, resource);
    markImported(resource.root, privateData);
    const imported = await resource.identity.import({ identity, privateData }, reading);
    return resource.read({ state: imported, privateData }, reading);
  });
  return state === null ? undefined : { displayName, identity, state };
}
