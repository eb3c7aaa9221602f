import { LIMITS } from "./limits.ts";
import { formatPath, type Path } from "./path.ts";

/** A value, a type or their encoding is wrong. It never quotes a value, which may be a secret. */
export class ValueError extends Error {
  override readonly name = "ValueError";
  /** Where the fault is. */
  readonly path: Path;
  /** What the fault is, without the path. */
  readonly reason: string;

  constructor(path: Path, reason: string) {
    super(path.length === 0 ? reason : `${formatPath(path)}: ${reason}`);
    this.path = path;
    this.reason = reason;
  }
}

/** Whether `error` is a `ValueError`, from this copy of the package or another. */
export function isValueError(error: unknown): error is ValueError {
  const candidate = error as Partial<ValueError> | null | undefined;
  return (
    candidate?.name === "ValueError" &&
    Array.isArray(candidate.path) &&
    typeof candidate.reason === "string"
  );
}

/** Throws a `ValueError` about the value at hand. Its containers add the path with `within`. */
export function fail(reason: string): never {
  throw new ValueError([], reason);
}

const tooDeep = (limit: number) =>
  `nested more than ${limit} levels deep, or contains itself; flatten it`;
const DEPTH_REASONS = [tooDeep(LIMITS.depth), tooDeep(LIMITS.jsonDepth)];
const DEPTH_ERROR_STEPS = 8;

/** Refuses a container that has `depth` others around it, if that is too many. */
export function checkDepth(depth: number, limit: number = LIMITS.depth): void {
  if (depth >= limit) fail(tooDeep(limit));
}

/**
 * The same error, seen from further out. Paths are built while unwinding, so that a walk that
 * succeeds allocates none.
 */
export function within(error: unknown, ...steps: Path): unknown {
  if (!isValueError(error)) return error;
  const path = [...steps, ...error.path];
  // Hundreds of steps would bury the reason.
  const shown = DEPTH_REASONS.includes(error.reason) ? path.slice(0, DEPTH_ERROR_STEPS) : path;
  return new ValueError(shown, error.reason);
}
