import { DiagnosticsError, diagnose, type SchemaNode } from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import type { Trace } from "./9-explain.ts";

/** What the provider lends to the author's code. Reading `client` may throw. */
export interface ProviderAccess {
  readonly signal: AbortSignal;
  readonly client: unknown;
  readonly configured: boolean;
}

/** What one plan shares between its steps. */
export interface PlanContext {
  readonly root: SchemaNode;
  readonly provider: ProviderAccess;
  readonly diagnostics: Diagnostic[];
  readonly trace: Trace | undefined;
}

/** Adds the provider's part to a context, without reading `client` before the author does. */
export function withProviderAccess<Context extends object>(
  context: Context,
  { provider }: PlanContext,
): Context & ProviderAccess {
  return Object.defineProperties(context, {
    signal: { value: provider.signal, enumerable: true },
    configured: { value: provider.configured, enumerable: true },
    client: { get: () => provider.client },
  }) as Context & ProviderAccess;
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
    throw new DiagnosticsError(diagnose(thrown, "Planning failed", { root: planning.root, path }));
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
