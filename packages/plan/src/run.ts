import { DiagnosticsError, diagnose, type SchemaNode } from "@planwright/schema/internal";
import type { Diagnostic, Path } from "@planwright/types";
import type { Notebook } from "./explanation.ts";

/** What the provider lends to the author's code. Reading `client` may throw. */
export interface Surroundings {
  readonly signal: AbortSignal;
  readonly client: unknown;
  readonly configured: boolean;
}

/** What one plan shares between its steps. */
export interface Run {
  readonly root: SchemaNode;
  readonly surroundings: Surroundings;
  readonly diagnostics: Diagnostic[];
  readonly notebook: Notebook | undefined;
}

/** Adds the surroundings to a context, without reading `client` before the author does. */
export function withSurroundings<Context extends object>(
  context: Context,
  { surroundings }: Run,
): Context & Surroundings {
  return Object.defineProperties(context, {
    signal: { value: surroundings.signal, enumerable: true },
    configured: { value: surroundings.configured, enumerable: true },
    client: { get: () => surroundings.client },
  }) as Context & Surroundings;
}

/** Runs an author's code, so that whatever it throws points at `path`. */
export async function attempt<Result>(
  run: Run,
  path: Path,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    throw new DiagnosticsError(diagnose(thrown, "Planning failed", { root: run.root, path }));
  }
}
