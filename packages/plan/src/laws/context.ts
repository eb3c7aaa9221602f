import { DiagnosticsError, diagnose, type SchemaNode } from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import type { Trace } from "./9-explain.ts";

/** What the provider lends to the author's code. Using `client` may throw. */
export interface ProviderAccess {
  readonly signal: AbortSignal;
  readonly client: unknown;
  /** Turns what an author's code threw into the error to show. */
  readonly explain?: (thrown: unknown) => Promise<unknown>;
  readonly configured: boolean;
  /** The provider block, with its defaults and any unknowns. */
  readonly settings: Value;
}

/** What one plan shares between its steps. */
export interface PlanContext {
  readonly root: SchemaNode;
  readonly provider: ProviderAccess;
  /** The attributes that an import could not record, by their names joined with dots. */
  readonly unrecorded: ReadonlySet<string>;
  /** The values that the API chose for attributes with `resetTo`, each as `choiceOf` gives it. */
  readonly chosenByApi: ReadonlySet<string>;
  readonly diagnostics: Diagnostic[];
  readonly trace: Trace | undefined;
}

export function withProviderAccess<Context extends object>(
  context: Context,
  { provider: { signal, client, configured } }: PlanContext,
): Context & Pick<ProviderAccess, "signal" | "client" | "configured"> {
  return Object.assign(context, { signal, client, configured });
}

/** Runs an author's code, so that whatever it throws points at `path`. */
export async function attempt<Result>(
  planning: PlanContext,
  path: Path,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    const error = (await planning.provider.explain?.(thrown)) ?? thrown;
    throw new DiagnosticsError(diagnose(error, "Planning failed", { root: planning.root, path }));
  }
}

/** The plan while `modifyPlan` has it. */
export interface Draft {
  readonly config: Value;
  readonly prior: Value;
  planned: Value;
  /** Set when replacement is asked for outright: the top-level attributes to blame, if any. */
  replace?: Path[];
}
