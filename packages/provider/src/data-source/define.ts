import type { Input, Schema, State } from "@planwright/schema";
import {
  checkProviderSettings,
  type OptionNames,
  requireOptions,
  type Shape,
} from "@planwright/schema/internal";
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
  withSchema,
} from "../definition/schema-options.ts";
import {
  type DeferralContext,
  type Eventually,
  type HandlerContext,
  inputFor,
  type MetaContext,
  withProviderDefaults,
} from "../handler/context.ts";
import { acceptFindings, type Findings } from "../handler/findings.ts";
import { applyTimeout, withTimeouts } from "../handler/timeouts.ts";
import type { DataSourceImplementation } from "./implementation.ts";

/** What a data source's `read` gets. */
export interface DataSourceContext<S, Client = unknown>
  extends HandlerContext<State<S>, Client>,
    DeferralContext {
  /** What the user wrote, with defaults. */
  readonly config: Input<S>;
}

/** What `provider.dataSource` takes. */
export interface DataSourceOptions<S, Client = unknown, Meta = unknown> extends SchemaOptions<S> {
  /** Adds a `timeouts` block, with this duration as its default: `{ read: "5m" }`. */
  readonly timeouts?: { readonly read: string };
  /** The version that its schema announces. Nothing is upgraded, so it only keeps an older provider's. */
  readonly version?: number;
  /** Returns the computed attributes. Those that the user set need not be repeated. */
  readonly read: (
    context: DataSourceContext<NoInfer<S>, Client> & MetaContext<Meta>,
  ) => Eventually<NoInfer<Findings<S>>>;
}

/** A data source, ready for `serve`. */
export interface DataSourceDefinition<S> extends Definition {
  readonly schema: S;
}

type UntypedOptions = Untyped<DataSourceOptions<Shape>>;

const OPTIONS: OptionNames<UntypedOptions> = {
  ...SCHEMA_OPTIONS,
  read: true,
  timeouts: true,
  version: true,
};

export function defineDataSource(
  provider: ProviderImplementation,
  shortName: string,
  options: UntypedOptions,
): DataSourceDefinition<Schema> {
  const name = typeName(provider, shortName);
  const owner = `the data source ${name}`;
  const build = (): DataSourceImplementation => {
    requireOptions(`The data source ${name}`, options, OPTIONS, ["read"]);
    const root = withTimeouts(rootFrom(options, "result", owner), options.timeouts, owner);
    checkProviderSettings(root, provider.root, owner);
    const read: DataSourceImplementation["read"] = async (written, call) => {
      const config = withProviderDefaults(call, root, written);
      applyTimeout(call, "read", options.timeouts, config);
      return acceptFindings(
        call,
        root,
        config,
        await call.wait(() => options.read(inputFor(call, root, config, {}))),
        "read()",
      );
    };
    return { root, read, version: options.version ?? 0 };
  };
  return withSchema(define("data source", name, build, isLazy(options)), options);
}
