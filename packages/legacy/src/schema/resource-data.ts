// A schema's `diffSuppressFunc` gets a `d`, and a `d` is typed by its schema, so these two files name each other.
import type { InputAt, Key, Raw, RawAt, TopKey, ValueAt } from "./infer.ts";
import type { SchemaMap } from "./schema.ts";

/** An operation that can have a timeout. `default` stands in for those that have none. */
export type TimeoutKey = "create" | "read" | "update" | "delete" | "default";

/**
 * The reads that `ResourceData` and `ResourceDiff` share. A key is dotted, such as `rule.0.port` or
 * `rule.#`. One that the schema lacks fails to compile, and reads as undefined.
 */
export interface ResourceReader<out S extends SchemaMap = SchemaMap> {
  /** The id, or `""` if there is none yet. */
  id(): string;
  /** The latest of state, plan and what was set. Null and unknown read as zero. */
  get<K extends string>(key: Key<S, K>): ValueAt<S, K>;
  /** `get`, and whether the value is known and not zero. */
  getOk<K extends string>(key: Key<S, K>): [value: ValueAt<S, K>, ok: boolean];
  /** `get`, and whether there is a known value, even a zero. */
  getOkExists<K extends string>(key: Key<S, K>): [value: ValueAt<S, K>, exists: boolean];
  /** The prior and the planned value. `d.set` does not affect it. */
  getChange<K extends string>(key: Key<S, K>): [old: ValueAt<S, K>, next: ValueAt<S, K>];
  /** Whether the two values of `getChange` differ. */
  hasChange<K extends string>(key: Key<S, K>): boolean;
  /** Whether any of the keys has a change. */
  hasChanges<K extends string>(...keys: Key<S, K>[]): boolean;
  /** What the user wrote. It is null in `read` and `delete`. */
  getRawConfig(): Raw<S> | null;
  /** One part of that, such as a write-only value. It throws if there is no such part. */
  getRawConfigAt<K extends string>(key: Key<S, K>): RawAt<S, K>;
  /** The prior state. It is null in `create`. */
  getRawState(): Raw<S> | null;
  /** The plan. It is null in `read` and `delete`. */
  getRawPlan(): Raw<S> | null;
}

/** Go's `*schema.ResourceData`: what a handler reads, and the state that it leaves. */
export interface ResourceData<out S extends SchemaMap = SchemaMap> extends ResourceReader<S> {
  /**
   * Replaces a whole top-level value. As in Go, a bad key or value changes nothing: the error is
   * logged and returned, and thrown only where `TF_ACC` is set.
   */
  set<K extends string>(key: TopKey<S, K>, value: InputAt<S, K>): Error | undefined;
  /** Sets the id. `""` means that the object is gone. */
  setId(id: string): void;
  /** Whether any top-level field but these has a change. */
  hasChangesExcept<K extends string>(...keys: TopKey<S, K>[]): boolean;
  /** Whether any top-level field but this one has a change. */
  hasChangeExcept<K extends string>(key: TopKey<S, K>): boolean;
  /** Whether the handler that is running is `create`. */
  isNewResource(): boolean;
  /** While on, the prior state and the id are saved in place of the plan and what was set. */
  partial(on: boolean): void;
  /** Saves one field in spite of `partial(true)`, as version 1 of the Go SDK did. */
  setPartial<K extends string>(key: TopKey<S, K>): void;
  /** The time allowed in milliseconds: for `key`, else the default one, else 20 minutes. */
  timeout(key: TimeoutKey): number;
  /** The object's identity. It throws if the resource declares none. */
  identity(): IdentityData;
  /** The module's `provider_meta` block, without the arguments that it leaves out, or null. */
  getProviderMeta<Meta = Record<string, unknown>>(): Meta | null;
  /** A copy of what would be saved now, or null while there is no id. */
  state(): InstanceState | null;
}

/** Go's `*schema.IdentityData`. `T` stands for Go's type assertion, as in `get<string>("name")`. */
export interface IdentityData {
  /** What was set, else what is stored or was given for an import, else zero. */
  get<T = unknown>(key: string): T;
  /** `get`, and whether the value is not zero. */
  getOk<T = unknown>(key: string): [value: T, ok: boolean];
  /** Replaces one field. It treats a bad key or value as `d.set` does. */
  set(key: string, value: unknown): Error | undefined;
}

/** A state in Go's flat form. */
export interface InstanceState {
  id: string;
  /** The flatmap. */
  attributes: Record<string, string>;
}
