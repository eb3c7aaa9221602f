import {
  type Input,
  type OpenParts,
  type OptionNames,
  requireOptions,
  type Shape,
  withDefaults,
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
} from "../definition/schema-options.ts";
import {
  contextFor,
  type Eventually,
  type HandlerContext,
  inputFor,
  plainObject,
} from "../handler/context.ts";
import { unlessRefused } from "../handler/refusal.ts";
import type { ActionImplementation } from "./implementation.ts";

/** What an action's `invoke` gets. */
export interface InvokeContext<S, Client = unknown> extends HandlerContext<Input<S>, Client> {
  /** What the user wrote, with defaults. */
  readonly config: Input<S>;
  /** Shows the user a line at once, without sensitive values. */
  readonly progress: (message: string) => void;
}

/** What `provider.action` takes. */
export interface ActionOptions<S, Client = unknown> extends SchemaOptions<S> {
  /** Can warn or fail during the plan, with the client at hand. It must change nothing. */
  readonly plan?: (
    context: HandlerContext<Input<NoInfer<S>>, Client> & {
      readonly config: OpenParts<Input<NoInfer<S>>>;
    },
  ) => Eventually<void>;
  /** Does the work, during apply. */
  readonly invoke: (context: InvokeContext<NoInfer<S>, Client>) => unknown;
}

type UntypedOptions = Untyped<ActionOptions<Shape>>;

const OPTIONS: OptionNames<UntypedOptions> = { ...SCHEMA_OPTIONS, plan: true, invoke: true };

export function defineAction(
  provider: ProviderImplementation,
  shortName: string,
  options: UntypedOptions,
): Definition {
  const name = typeName(provider, shortName);
  const build = (): ActionImplementation => {
    requireOptions(`The action ${name}`, options, OPTIONS, ["invoke"]);
    const root = rootFrom(options, "action", `the action ${name}`);
    return {
      root,
      plan: (config, call) =>
        call.wait(() =>
          options.plan?.(
            contextFor(call, root, {
              config: plainObject(root, withDefaults(root, config), "open"),
            }),
          ),
        ),
      invoke: ({ config, progress }, call) =>
        call.wait(() => unlessRefused(options.invoke(inputFor(call, root, config, { progress })))),
    };
  };
  return define("action", name, build, isLazy(options));
}
