import type { CliObject } from "./json.ts";
import type { Expected } from "./match.ts";
import type { Plan, PlannedAction } from "./plan.ts";
import type { Providers } from "./providers.ts";
import type { State } from "./state.ts";
import type { Files, Workspace } from "./workspace.ts";

type ByAddress<T> = Readonly<Record<string, T>>;

/** How to import one resource again. With neither `id` nor `identity`, its `id` attribute is used. */
export interface ImportCheck {
  readonly id?: string | ((values: CliObject) => string);
  /** Imports by the identity in the state. */
  readonly identity?: boolean;
  /** Paths that an import cannot recover, such as `password` or `pools[0].token`. */
  readonly ignore?: readonly string[];
}

/** A run of `terraform query`, and what it should find. */
export interface QueryCheck {
  /** The HCL of the `list` blocks. */
  readonly config: string;
  /**
   * By a block's address, such as `list.acme_site.all`: an array with `{ displayName, identity, values }`
   * for each object, in the provider's order. `values` is null unless the block sets `include_resource`.
   */
  readonly results?: ByAddress<Expected>;
  /** The query must fail and print this. */
  readonly error?: string | RegExp;
}

/** One round of plan and apply, and what should come of it. */
export interface AcceptanceStep {
  /** Names the step in a failure. */
  readonly name?: string;
  /** The HCL for `main.tf`. Without it, the last step's stays. */
  readonly config?: string;
  /** Other files to write, such as assets or a `terraform.tfstate` to start from. */
  readonly files?: Files;
  /** Other providers from this step on, to test an upgrade. */
  readonly providers?: Providers;
  /** Runs after the files are written and before the plan: the place to cause drift. */
  readonly before?: (context: { readonly workspace: Workspace }) => unknown;

  /** The planned actions. A managed resource that is not listed must have none. */
  readonly actions?: ByAddress<PlannedAction>;
  /** Known values in the plan. */
  readonly planned?: ByAddress<Expected>;
  /** All the paths that are unknown in a resource's plan, in any order. */
  readonly unknown?: ByAddress<readonly string[]>;
  /** All the paths that force a resource's replacement, in any order. */
  readonly replacePaths?: ByAddress<readonly string[]>;
  /** Stops after the plan. */
  readonly planOnly?: boolean;

  /** Plan or apply must fail and print this. Line breaks in the output count as spaces. */
  readonly error?: string | RegExp;
  /** Plan or apply must print this. */
  readonly warning?: string | RegExp;
  /** Values in the state afterwards, even after an `error`. Null means that it is not there. */
  readonly values?: ByAddress<Expected>;
  readonly outputs?: Readonly<Record<string, Expected>>;
  /** Your own assertions. `plan` is undefined only when an expected `error` stopped it. */
  readonly check?: (context: {
    readonly workspace: Workspace;
    readonly plan: Plan | undefined;
    readonly state: State;
  }) => unknown;

  /** Whether the plan after a successful apply is empty. Defaults to true. */
  readonly converges?: boolean;
  /** Resources to import into a copy of the state. Each must come back with equivalent values. */
  readonly imports?: readonly string[] | ByAddress<ImportCheck>;
  /** Runs `terraform query` after the apply. It needs Terraform 1.14 or later. */
  readonly query?: QueryCheck;
}
