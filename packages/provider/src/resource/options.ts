import type { ModifyPlanContext } from "@planwright/plan";
import type { Logger } from "@planwright/protocol";
import type {
  Config,
  PathOf,
  Planned,
  PlannedUpdate,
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
  HandlerContext,
  MetaContext,
  ResourceContext,
} from "../handler/context.ts";
import type { PrivateData } from "../handler/private-data.ts";
import type { Timeouts } from "../handler/timeouts.ts";
import type { IdentityOptions } from "../identity/options.ts";
import type { Move, Upgraders } from "./converters.ts";
import type { AfterImport, CheckedImport, Importer, Placeholders, Respelt } from "./import.ts";
import type { CauseOf, Expected, Handler } from "./result-type.ts";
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
export interface UpdateContext<S, Client = unknown>
  extends Omit<CreateContext<S, Client>, "planned"> {
  /** The configuration with defaults, and planned or kept values. One not yet known is undefined. */
  readonly planned: Planned<S> & PlannedUpdate<S>;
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
  readonly state: [Imported] extends [never] ? State<S> : AfterImport<State<S>, Imported>;
}

/** Naming `Reply` in a handler's context settles it before the handler's result is checked. */
interface ReplyContext<Meta, _Reply> extends MetaContext<Meta> {}

/** What `mapResult` gets beside the reply. */
export interface MapResultContext<S, Client = unknown> extends HandlerContext<State<S>, Client> {
  /** The plan in `create` and `update`, and the prior state in `read`. It is empty in a list. */
  readonly known: Partial<Planned<S>>;
}

/** What `provider.resource` takes. */
export interface ResourceOptions<
  S,
  Client = unknown,
  Template extends string = never,
  Imported extends string = never,
  Identity = unknown,
  Meta = unknown,
  Reply = Result<S>,
  Version extends number = number,
  Created = never,
  Found = never,
  Updated = never,
> extends SchemaOptions<S> {
  /** Turns what `create`, `read`, `update` and a list return into the object's attributes. */
  readonly mapResult?: (
    reply: Reply,
    context: MapResultContext<NoInfer<S>, Client>,
  ) => Eventually<NoInfer<Result<S>>>;
  /** Makes the object, and returns it. */
  readonly create: (
    context: CreateContext<NoInfer<S>, Client> & ReplyContext<Meta, NoInfer<Reply>>,
  ) => Expected<CauseOf<Created, Reply>, NoInfer<Reply>, Created>;
  /** Returns the object as it is now, or null if it is gone. */
  readonly read: (
    context: ReadContext<NoInfer<S>, Client, NoInfer<Placeholders<Template> | Imported>> &
      ReplyContext<Meta, NoInfer<Reply>>,
  ) => Expected<CauseOf<Found, Reply>, NoInfer<Reply> | null, Found>;
  /** Changes the object, and returns it. Without it, every change replaces. */
  readonly update?: Handler<
    CauseOf<Updated, Reply>,
    UpdateContext<NoInfer<S>, Client> & ReplyContext<Meta, NoInfer<Reply>>,
    NoInfer<Reply>,
    Updated
  >;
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
  readonly import?:
    | CheckedImport<
        NoInfer<S>,
        NoInfer<Template>,
        Template | Importer<NoInfer<S>, Client, Imported>
      >
    | NoInfer<Respelt<Template, keyof S>>;
  /** Adds a `timeouts` block for these operations. When one is up, `signal` aborts. */
  readonly timeouts?: Timeouts;
  /** The schema's version. Raise it, and add an upgrader, when stored state no longer fits. */
  readonly version?: Version;
  /** For each older version, how its state becomes that of the next. */
  readonly upgraders?: NoInfer<Upgraders<S, Version>>;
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
export interface ResourceDefinition<S, Identity = unknown, Reply = unknown> extends Definition {
  /** Never set. It carries the type that `mapResult` takes. */
  readonly reply?: Reply;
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
