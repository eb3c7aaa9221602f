import { AsyncLocalStorage } from "node:async_hooks";

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error"] as const;

/** The levels of `TF_LOG`. */
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Named values that accompany a log message. */
export type LogFields = Readonly<Record<string, unknown>>;

/** Rewrites whatever is logged or printed, before it leaves the process. */
export interface LogFilter {
  /** Rewrites printed output, or the key of a field. */
  text(text: string): string;
  /** Rewrites the value of a field. A message is the field `@message`. */
  field(key: string, value: unknown): unknown;
}

interface LogSettings {
  filter: LogFilter;
  /** The provider's name, once it is served. */
  name: string | undefined;
  /** The fields that describe the call in progress. */
  readonly request: AsyncLocalStorage<Record<string, unknown>>;
}

// Under a string key, so that every installed copy of this package shares it.
const holder = process as { __planwrightLogSettings?: LogSettings };
holder.__planwrightLogSettings ??= {
  filter: { text: (text) => text, field: (_key, value) => value },
  name: undefined,
  request: new AsyncLocalStorage(),
};
export const logSettings: LogSettings = holder.__planwrightLogSettings;

/**
 * Sets the filter for every logger in this process, and for what is printed after `guardStdout`.
 * `@planwright/provider` sets one that hides secrets.
 */
export function setLogFilter(filter: LogFilter): void {
  logSettings.filter = filter;
}

/** The index in `LOG_LEVELS` of the lowest level that the environment asks for. */
export function lowestShownLevel(): number {
  const { env } = process;
  const own = logSettings.name?.toUpperCase().replaceAll("-", "_");
  const setting = (
    (own && env[`TF_LOG_PROVIDER_${own}`]) ||
    env.TF_LOG_PROVIDER ||
    env.TF_LOG ||
    "off"
  ).toLowerCase();
  if (setting === "off") return LOG_LEVELS.length;
  // The CLIs take any other word, such as JSON, to mean trace.
  return Math.max(0, LOG_LEVELS.indexOf(setting as LogLevel));
}
