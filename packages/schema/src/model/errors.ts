import { type Diagnostic, formatPath, isValueError, type Path } from "@planwright/types";
import { describeThrown } from "./describe-thrown.ts";
import type { SchemaNode } from "./node.ts";
import { locate, type PathOf } from "./path-expression.ts";
import { publicPath } from "./walk.ts";

/** The rest of a warning or error. `path` is written as in a configuration: `pools[0].name`. */
export interface ReportOptions<T = unknown> {
  readonly detail?: string;
  readonly path?: PathOf<T>;
  readonly cause?: unknown;
}

/** How an author's code speaks to the user. */
export interface Reporter<T> {
  /** Shows a warning, and goes on. */
  readonly warn: (summary: string, options?: ReportOptions<T>) => void;
  /** Throws an error that points at an attribute. */
  readonly fail: (summary: string, options?: ReportOptions<T>) => never;
}

/** An error with a detail and an attribute to point at, for code that has no `fail` at hand. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly detail: string | undefined;
  readonly path: string | undefined;

  constructor(summary: string, options: ReportOptions = {}) {
    super(summary, options.cause === undefined ? undefined : { cause: options.cause });
    this.detail = options.detail;
    this.path = options.path;
  }
}

/** A mistake in a schema or a definition, found when it is defined. */
export class SchemaError extends Error {
  override readonly name = "SchemaError";
}

/** Carries finished diagnostics up to whoever sends the reply. */
export class DiagnosticsError extends Error {
  override readonly name = "DiagnosticsError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** Where an author's code ran: a value of `root`'s type, or a part of it. */
export interface Site {
  readonly root: SchemaNode;
  readonly path: Path;
}

/** An error at `path`. `detail` gets the path as text, with nothing secret in it. */
export function errorAt(
  site: Site,
  summary: string,
  detail: (place: string) => string,
): Diagnostic {
  const path = publicPath(site.root, site.path);
  const place = path.length > 0 ? formatPath(path) : "the object";
  return { severity: "error", summary, detail: detail(place), path };
}

/** A validator's verdict, such as "must end in .com", as an error at its place. */
export function invalidAt(site: Site, message: string): Diagnostic {
  return errorAt(site, "Invalid value", (place) =>
    site.path.length > 0 ? `${place}: ${message}` : message,
  );
}

/** A `Reporter` for any schema, so it takes any path. */
export interface AnyReporter {
  readonly warn: (summary: string, options?: AnyReportOptions) => void;
  readonly fail: (summary: string, options?: AnyReportOptions) => never;
}

type AnyReportOptions = Omit<ReportOptions, "path"> & { readonly path?: string };

export function reporterAt(site: Site, diagnostics: Diagnostic[]): AnyReporter {
  return {
    warn: (summary, options) => {
      diagnostics.push(reported("warning", summary, options ?? {}, site));
    },
    fail: (summary, options) => {
      throw new ProviderError(summary, options);
    },
  };
}

function reported(
  severity: Diagnostic["severity"],
  summary: string,
  { detail, path, cause }: ReportOptions,
  site: Site,
): Diagnostic {
  const full = path === undefined ? site.path : locate(site.root, site.path, path);
  const shown = publicPath(site.root, full);
  const lines = [
    withPlace(shown, detail),
    cause === undefined ? undefined : `Cause: ${describeThrown(cause)}`,
  ];
  return {
    severity,
    summary: String(summary),
    detail: lines.filter((line) => line !== undefined).join("\n\n"),
    path: shown,
  };
}

/** For a nested path OpenTofu may show only the resource's line, and no CLI can point into a set. */
function withPlace(path: Path, detail: string | undefined): string | undefined {
  const place = formatPath(path);
  if (path.length < 2 || String(detail ?? "").includes(place)) return detail;
  return detail ? `At ${place}: ${detail}` : `At ${place}.`;
}

/** What to tell the user about anything that was thrown. `summary` says what was being done. */
export function diagnose(thrown: unknown, summary: string, site: Site): readonly Diagnostic[] {
  const name = (thrown as Partial<Error> | null | undefined)?.name;
  if (name === "DiagnosticsError") return (thrown as DiagnosticsError).diagnostics;
  if (name === "ProviderError") {
    const error = thrown as ProviderError;
    return [reported("error", error.message, error, site)];
  }
  if (isValueError(thrown)) {
    const at = { root: site.root, path: [...site.path, ...thrown.path] };
    return [errorAt(at, summary, (place) => `At ${place}: ${thrown.reason}`)];
  }
  return [reported("error", summary, { detail: describeThrown(thrown) }, site)];
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === "error");
}
