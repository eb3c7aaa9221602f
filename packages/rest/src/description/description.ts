import type { Duration, ResourceOptions } from "@planwright/provider";
import type { RestClient } from "../client/client.ts";
import type { WirePath } from "../json.ts";
import type { Attributes, RulesByAttribute, ShapeOf } from "./attributes.ts";
import type {
  CreateOperation,
  Gone,
  ListOperation,
  Operation,
  Progress,
  ReadOperation,
  UpdateOperation,
} from "./operations.ts";

type NamesOf<A> = keyof A & string;

/** What holds for all of a resource's operations. */
export interface Habits {
  /** Markdown for the documentation. */
  readonly description?: string;
  readonly deprecated?: string;
  /** Where replies have the object. The step `*` is an only member, whatever its name. */
  readonly envelope?: WirePath;
  /** Where request bodies have the object. */
  readonly wrap?: WirePath;
  /** `"camelCase"` if the API spells `display_name` as `displayName`. */
  readonly names?: "snake_case" | "camelCase";
  /** What means gone, besides 404 and 410. */
  readonly gone?: readonly Gone[];
  /** The member of the object that says when a write has finished. */
  readonly ready?: Progress;
  /** How long a write may take to show in a read. Defaults to `"5s"`. */
  readonly settle?: Duration;
}

/** A resource, as its attributes and the operations of its API. */
export interface RestDescription<A = Attributes> extends Habits {
  /** As a function, they are built on first use. */
  readonly attributes: A | (() => A);
  readonly create: string | CreateOperation<NamesOf<NoInfer<A>>>;
  readonly read: string | ReadOperation<NamesOf<NoInfer<A>>>;
  /** Without it, every change replaces. */
  readonly update?: string | UpdateOperation<NamesOf<NoInfer<A>>>;
  /** Without it, destroying only forgets the object, with a warning. */
  readonly delete?: string | Operation<NamesOf<NoInfer<A>>>;
  readonly list?: string | ListOperation<NamesOf<NoInfer<A>>>;
  /** What a server showed that its document left out. They beat the rest of the description. */
  readonly facts?: Facts;
}

/** Changes to a description. Operations and attributes are merged, member by member. */
export interface Facts<A = Attributes> extends Habits {
  readonly attributes?: RulesByAttribute<A>;
  /** Attributes that the description lacks. */
  readonly extraAttributes?: Attributes;
  readonly create?: string | Partial<CreateOperation<NamesOf<A>>>;
  readonly read?: string | Partial<ReadOperation<NamesOf<A>>>;
  /** Null takes the operation away. */
  readonly update?: string | Partial<UpdateOperation<NamesOf<A>>> | null;
  readonly delete?: string | Partial<Operation<NamesOf<A>>> | null;
  readonly list?: string | Partial<ListOperation<NamesOf<A>>> | null;
}

type Options<A> = Required<ResourceOptions<ShapeOf<A>, RestClient>>;

/** Handlers of your own. Each gets the stock one too, which it may call. */
export type Handlers<A> = {
  readonly [Name in "create" | "read" | "update" | "delete"]?: (
    context: Parameters<Options<A>[Name]>[0],
    stock: () => Promise<Awaited<ReturnType<Options<A>[Name]>>>,
  ) => ReturnType<Options<A>[Name]>;
};

/** An author's changes to a description, which beat its facts. */
export interface Overrides<A = Attributes>
  extends Facts<A>,
    Partial<
      Pick<Options<A>, "timeouts" | "version" | "upgraders" | "moves" | "modifyPlan" | "validate">
    > {
  readonly handlers?: Handlers<A>;
}

/** The overrides of each description in a table, by the same names. */
export type OverridesOf<Descriptions> = {
  readonly [Name in keyof Descriptions]?: Descriptions[Name] extends RestDescription<infer A>
    ? Overrides<A>
    : never;
};

/** Returns the description as it is, with a type that knows its attributes. */
export function describeResource<const A extends Attributes>(
  description: RestDescription<A>,
): RestDescription<A> {
  return description;
}
