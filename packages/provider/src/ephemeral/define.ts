import type { Input, SchemaNode, State } from "@planwright/schema/internal";
import {
  checkProviderSettings,
  type OptionNames,
  requireOptions,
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
  contextFor,
  type DeferralContext,
  type Eventually,
  type HandlerContext,
  inputFor,
  withProviderDefaults,
} from "../handler/context.ts";
import { acceptFindings, type Findings } from "../handler/findings.ts";
import { GONE, unlessRefused } from "../handler/refusal.ts";
import type { Call } from "../service/call.ts";
import type { EphemeralImplementation, Lease } from "./implementation.ts";

/** What an ephemeral resource's `open` gets. */
export interface OpenContext<S, Client = unknown>
  extends HandlerContext<State<S>, Client>,
    DeferralContext {
  /** What the user wrote, with defaults. */
  readonly config: Input<S>;
}

/** What an ephemeral resource's `renew` and `close` get. */
export interface LeaseContext<Private, Client = unknown> extends HandlerContext<unknown, Client> {
  /** What `open`, or the last `renew`, returned as `privateData`. */
  readonly privateData: Private;
}

/** What `renew` returns, and `open` beside its result. */
export interface Renewal<Private> {
  /** For `renew` and `close`. It never leaves the provider's memory, so it can be any value. */
  readonly privateData?: Private;
  /** When Terraform is to call `renew`, if it still needs the result then. */
  readonly renewAt?: Date | undefined;
}

/** What `provider.ephemeralResource` takes. */
export interface EphemeralResourceOptions<S, Client = unknown, Private = undefined>
  extends SchemaOptions<S> {
  /** Its `result` holds the computed attributes. Terraform opens it anew in every phase. */
  readonly open: (
    context: OpenContext<NoInfer<S>, Client>,
  ) => Eventually<Renewal<Private> & { readonly result: NoInfer<Findings<S>> }>;
  /** Keeps the result valid. It cannot change it. */
  readonly renew?: (
    context: LeaseContext<NoInfer<Private>, Client>,
  ) => Eventually<Renewal<NoInfer<Private>> | undefined> | Eventually<void>;
  readonly close?: (context: LeaseContext<NoInfer<Private>, Client>) => unknown;
}

type UntypedOptions = Untyped<EphemeralResourceOptions<Shape, unknown, unknown>>;

const OPTIONS: OptionNames<UntypedOptions> = {
  ...SCHEMA_OPTIONS,
  open: true,
  renew: true,
  close: true,
};

export function defineEphemeralResource(
  provider: ProviderImplementation,
  shortName: string,
  options: UntypedOptions,
): Definition {
  const name = typeName(provider, shortName);
  const build = (): EphemeralImplementation => {
    requireOptions(`The ephemeral resource ${name}`, options, OPTIONS, ["open"]);
    const root = rootFrom(options, "result", `the ephemeral resource ${name}`);
    checkProviderSettings(root, provider.root, `the ephemeral resource ${name}`);
    return {
      root,
      open: async (config, call) =>
        open(root, options, withProviderDefaults(call, root, config), call),
    };
  };
  return define("ephemeral resource", name, build, isLazy(options));
}

async function open(
  root: SchemaNode,
  options: UntypedOptions,
  config: Value,
  opening: Call,
): Promise<Lease> {
  const opened = await options.open(inputFor(opening, root, config, {}));
  let privateData = opened?.privateData;
  let result = config;

  const run = (handler: "renew" | "close", call: Call): Promise<unknown> => {
    call.remember(root, result);
    const context = contextFor(call, root, { privateData });
    return call.wait(() =>
      unlessRefused<unknown>(options[handler]?.(context), handler === "close" ? GONE : []),
    );
  };
  const renewalTime = (renewAt: unknown): Date | undefined => {
    if (renewAt === undefined) return undefined;
    if (options.renew && renewAt instanceof Date && !Number.isNaN(renewAt.getTime()))
      return renewAt;
    throw new Error("renewAt must be a valid Date, and needs renew(). This is a provider bug.");
  };
  return {
    accept: (call) => {
      result = acceptFindings(call, root, config, opened?.result, "open()");
      return { result, renewAt: renewalTime(opened?.renewAt) };
    },
    renew: async (call) => {
      const renewed = (await run("renew", call)) as Renewal<unknown> | undefined;
      if (renewed?.privateData !== undefined) privateData = renewed.privateData;
      return renewalTime(renewed?.renewAt);
    },
    close: async (call) => {
      await run("close", call);
    },
  };
}
