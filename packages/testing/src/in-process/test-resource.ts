import type { Explanation } from "@planwright/plan";
import type { Config, Planned, Shape, State, Timeouts } from "@planwright/provider";
import { attributeOf, fieldsOf } from "@planwright/schema/internal";
import { equals, isWhollyKnown, type Json, stringifyJson } from "@planwright/types";
import { type Connection, failure } from "./connection.ts";
import { type Change, Core } from "./core.ts";
import type { WrittenConfig } from "./former-names.ts";
import {
  configValue,
  identityFromWire,
  identityToWire,
  stateOf,
  type TestConfig,
  unknownPaths,
} from "./values.ts";

/** A resource's configuration in a test. */
export type ResourceConfig<S> = TestConfig<WrittenConfig<S> & { timeouts?: Timeouts }>;

/** A plan made in process. */
export interface TestPlan<S> {
  readonly action: "no-op" | "create" | "update" | "replace" | "delete";
  /** Null for a destroy. An unknown value is undefined. */
  readonly planned: Planned<S> | null;
  /** The paths of the unknown values, sorted. */
  readonly unknown: readonly string[];
  /** The paths that force replacement, sorted. */
  readonly replacePaths: readonly string[];
  /** Why each value is unknown, kept or replacing. */
  readonly explanation: readonly Explanation[];
}

/** Options for applying in process. */
export interface TestApplyOptions<S> {
  /** The configuration as the first plan sees it, with `unknown()` for what other resources compute. */
  readonly plannedWith?: ResourceConfig<S>;
  /** Whether a refresh and another plan must then show no change. Defaults to true. */
  readonly converges?: boolean;
  /** Aborting it is a Ctrl-C during the change. */
  readonly signal?: AbortSignal;
}

/** State as an older provider saved it. */
export type SavedState = { readonly version?: number } & (
  | { readonly state: Readonly<Record<string, Json>> }
  | { readonly flatmap: Readonly<Record<string, string>> }
);

/** One object, managed as Terraform would. A method rejects with a `ProviderFailure` on any error. */
export interface TestResource<S, Identity = Shape> {
  /** What Terraform would have saved, after a failure too. */
  readonly state: State<S> | null;
  /** The identity that Terraform would have saved, if the resource has one. */
  readonly identity: State<Identity> | null;
  /** Whether a failed create left it to be replaced. */
  readonly tainted: boolean;
  /** Validates and plans against the saved state, with no refresh. Null plans a destroy. */
  plan(config: ResourceConfig<S> | null): Promise<TestPlan<S>>;
  /** Plans, plans again, applies, and checks that the next plan is empty. */
  apply(config: ResourceConfig<S>, options?: TestApplyOptions<S>): Promise<State<S>>;
  /** Reads the object. Null means that it is gone. */
  refresh(): Promise<State<S> | null>;
  destroy(options?: Pick<TestApplyOptions<S>, "signal">): Promise<void>;
  /** Imports by id or by identity, then reads. */
  import(source: string | { readonly identity: Config<Identity> }): Promise<State<S>>;
  /** Opens saved state through the resource's upgraders. */
  upgrade(saved: SavedState): Promise<State<S>>;
  /** Takes over the saved state of another type, as a `moved` block does. */
  move(
    source: SavedState & { readonly type: string; readonly provider?: string },
  ): Promise<State<S>>;
}

export function testResource<S, Identity>(
  connection: Connection,
  typeName: string,
): TestResource<S, Identity> {
  const core = new Core(connection, typeName);
  const { root } = core.resource;
  const state = (): never => stateOf(root, core.object.value);
  const describe = ({ planned, ...change }: Change): TestPlan<S> => ({
    ...change,
    planned: stateOf(root, planned.value),
    unknown: unknownPaths(root, planned.value),
  });

  return {
    get state() {
      return state();
    },
    get identity() {
      const { identity } = core.object;
      return identity ? identityFromWire(core.resource, typeName, identity) : null;
    },
    get tainted() {
      return core.object.tainted ?? false;
    },
    plan: async (config) =>
      describe(await core.plan(config === null ? null : configValue(root, config))),
    async apply(given, { plannedWith = given, converges = true, signal } = {}) {
      const config = configValue(root, given);
      if (!isWhollyKnown(config))
        throw new Error("apply() needs a known configuration. Put unknown() in plannedWith.");
      await core.apply(await core.plan(configValue(root, plannedWith)), config, signal);
      if (converges) {
        await core.refresh();
        requireEmpty(await core.plan(config), core);
      }
      return state();
    },
    async refresh() {
      await core.refresh();
      return state();
    },
    destroy: async ({ signal } = {}) => core.apply(await core.plan(null), null, signal),
    async import(source) {
      const locator =
        typeof source === "string"
          ? { id: source }
          : { id: "", identity: identityToWire(core.resource, typeName, source.identity) };
      const { importedResources: [imported] = [] } = await connection.call("importResourceState", {
        typeName,
        ...locator,
      });
      core.keep(imported?.state, imported?.private, imported?.identity);
      await core.refresh();
      if (core.object.value === null)
        throw failure("Cannot import", "read() found no such object.");
      return state();
    },
    async upgrade(saved) {
      const reply = await connection.call("upgradeResourceState", {
        typeName,
        version: BigInt(saved.version ?? 0),
        rawState: raw(saved),
      });
      core.keep(reply.upgradedState, undefined, undefined);
      return state();
    },
    async move(source) {
      const reply = await connection.call("moveResourceState", {
        sourceProviderAddress: source.provider ?? connection.running.session.provider.name,
        sourceTypeName: source.type,
        sourceSchemaVersion: BigInt(source.version ?? 0),
        sourceState: raw(source),
        targetTypeName: typeName,
      });
      core.keep(reply.targetState, reply.targetPrivate, reply.targetIdentity);
      return state();
    },
  };
}

function raw(saved: SavedState): object {
  return "flatmap" in saved
    ? { flatmap: saved.flatmap }
    : { json: new TextEncoder().encode(stringifyJson(saved.state)) };
}

function requireEmpty({ action, planned, explanation }: Change, core: Core): void {
  if (action === "no-op") return;
  const changed = fieldsOf(core.resource.root).filter(({ name }) => {
    const value = attributeOf(planned.value, name);
    return isWhollyKnown(value) && !equals(value, attributeOf(core.object.value, name));
  });
  const lines = [
    `After apply and refresh, the same configuration plans: ${action}.`,
    ...changed.map(({ name }) => `${name}: the plan differs from the state`),
    ...explanation.map(({ path, outcome, reason }) => `${path}: ${outcome}, as ${reason}`),
  ];
  throw failure("The next plan is not empty", lines.join("\n  "));
}
