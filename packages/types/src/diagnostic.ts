import type { Path } from "./path.ts";

/** An error or warning for a person: where, why, and what to do. It never holds a secret. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly path?: Path;
}
