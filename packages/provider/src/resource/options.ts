import type { ModifyPlanContext } from "@planwright/plan";
import type { Logger } from "@planwright/protocol";
import type {
  Config,
  Flat,
  PathOf,
  Planned,
  Result,
  Shape,
  State,
} from "@planwright/schema/internal";
import type { Definition } from "../definition/definition.ts";
import type { SchemaOptions, Untyped } from "../definition/schema-options.ts";
import type {
  BaseContext,
  DeferralContext,
  Eventually,
  MetaContext,
  ResourceContext,
} from "../handler/context.ts";
import type { PrivateData } from "../handler/private-data.ts";
import type { Timeouts } from "../handler/timeouts.ts";
import type { IdentityOptions } from "../identity/options.ts";
import type { Move, StateConverter } from "./convert.ts";
import type { CheckedImport, Importer, Placeholders } from "./import.ts";
/** What `create`, `update` and `delete` get. */
export interface ChangeContext<S, Client = unknown> extends ResourceContext<S, Client> {
  /**
   * Records what exists so far, over the plan in `create` and over the prior state otherwise. If the
   * handler then throws, times out or is cancelled, Terraform saves that with the error.
   */
  readonly checkpoint: (state: Partial<Result<S>>) => void;
}

/** What `create` gets. */
export interface CreateContext<S, Client = unknown> extends ChangeContext<S, Client> {
  /** The configuration with defaults and planned values. One not yet known is undefined. */
  readonly planned: Planned<S>;
  /** Just what the user wrote, write-only values included. */
  readonly config: Config<S>;
}

/** What `update` gets. */
export interface UpdateContext<S, Client = unknown> extends CreateContext<S, Client> {
  readonly prior: State<S>;
  /** Whether a value differs from its prior. Equivalent values and unknown computed ones do not. */
  readonly changed: (path: PathOf<State<S>>) => boolean;
}

/** What `delete` gets. */
export interface DeleteContext<S, Client = unknown> extends ChangeContext<S, Client> {
  readonly state: State<S>;
}

/** What `read` gets. After an import, only the attributes that the import sets are sure to be there. */
export interface ReadContext<S, Client = unknown, Imported extends string = never>
  extends ResourceContext<S, Client>,
    DeferralContext {
  readonly state: [Imported] extends [never]
    ? State<S>
    : Flat<{ [Name in keyof State<S>]: State<S>[Name] | (Name extends Imported ? never : null) }>;
}

/** What `provider.resource` takes. */
export interface ResourceOptions<
  S,
  Client = unknown,
  Template extends string = never,
  Imported extends string = never,
  Identity = unknown,
  Meta = unknown,
> extends SchemaOptions<S> {
  /** Makes the object, and returns it. */
  readonly create: (
    context: CreateContext<NoInfer<S>, Client> & MetaContext<Meta>,
  ) => Eventually<NoInfer<Result<S>>>;
  /** Returns the object as it is now, or null if it is gone. */
  readonly read: (
    context: ReadContext<NoInfer<S>, Client, NoInfer<Placeholders<Template> | Imported>> &
      MetaContext<Meta>,
  ) => Eventually<NoInfer<Result<S>> | null>;
  /** Changes the object, and returns it. Without it, every change replaces. */
  readonly update?: (
    context: UpdateContext<NoInfer<S>, Client> & MetaContext<Meta>,
  ) => Eventually<NoInfer<Result<S>>>;
  readonly delete: (context: DeleteContext<NoInfer<S>, Client> & MetaContext<Meta>) => unknown;
  /** Has the last word on the plan. Terraform plans twice, so it must repeat its answers. */
  readonly modifyPlan?: (
    context: ModifyPlanContext<NoInfer<S>, Client> &
      MetaContext<Meta> &
      DeferralContext & {
        readonly log: Logger;
        readonly privateData: PrivateData;
      },
  ) => Eventually<void>;
  /** The form of an import id, such as `"{id}"` or `"{project}/{name}"`, or an importer of your own. */
  readonly import?: CheckedImport<
    NoInfer<S>,
    NoInfer<Template>,
    Template | Importer<NoInfer<S>, Client, Imported>
  >;
  /** Adds a `timeouts` block for these operations. When one is up, `signal` aborts. */
  readonly timeouts?: Timeouts;
  /** The schema's version. Raise it, and add an upgrader, when stored state no longer fits. */
  readonly version?: number;
  /** For each older version, how its state becomes that of the next. */
  readonly upgraders?: Readonly<Record<number, StateConverter>>;
  /** The types that a `moved` block can turn into this one. */
  readonly moves?: readonly Move[];
  /**
   * How private data is stored. The default is `json`. A resource ported from
   * terraform-plugin-framework needs `framework`, to read what Go wrote and to write what Go reads.
   */
  readonly privateDataFormat?: "json" | "framework";
  /** What tells one remote object from all others. With `import`, users can import by it. */
  readonly identity?: IdentityOptions<
    NoInfer<S>,
    Identity,
    Client,
    NoInfer<Placeholders<Template> | Imported>
  >;
  /** Adjusts what `-generate-config-out` writes. `config` is `state` without computed and default values. */
  readonly generateConfig?: (
    context: BaseContext<State<NoInfer<S>>> & {
      readonly state: State<NoInfer<S>>;
      readonly config: Partial<Config<NoInfer<S>>>;
    },
  ) => Eventually<NoInfer<Partial<Config<S>>>>;
}

/** A managed resource, ready for `serve`. */
export interface ResourceDefinition<S, Identity = unknown> extends Definition {
  readonly schema: S;
  /** The schema of its identity, or null. */
  readonly identity?: Identity;
}

export type UntypedResourceOptions = Untyped<
  Omit<ResourceOptions<Shape>, "identity" | "import">
> & {
  readonly identity?: IdentityOptions<Shape, Shape>;
  readonly import?: string | Importer<Shape>;
};
