import { STDERR, writeLine } from "../write-line.ts";
import { formatLine } from "./line.ts";
import {
  LOG_LEVELS,
  type LogFields,
  type LogLevel,
  logSettings,
  lowestShownLevel,
} from "./settings.ts";

/** Writes to the CLI's log. No method throws, whatever it is given. */
export interface Logger {
  trace(message: string, fields?: LogFields): void;
  debug(message: string, fields?: LogFields): void;
  info(message: string, fields?: LogFields): void;
  warn(message: string, fields?: LogFields): void;
  error(message: string, fields?: LogFields): void;
  /** Whether this level is shown. Ask before building an expensive message. */
  enabled(level: LogLevel): boolean;
  /** A logger that adds `fields` to every line. */
  with(fields: LogFields): Logger;
}

/**
 * A logger at the level that `TF_LOG_PROVIDER_<NAME>`, `TF_LOG_PROVIDER` or `TF_LOG` asks for,
 * whichever is set first.
 */
export function createLogger(fields: LogFields = {}): Logger {
  let { name } = logSettings;
  let lowest = lowestShownLevel();
  const enabled = (level: LogLevel): boolean => {
    // A logger that a module makes as it loads is older than the provider's name.
    if (name !== logSettings.name) [name, lowest] = [logSettings.name, lowestShownLevel()];
    return LOG_LEVELS.indexOf(level) >= lowest;
  };
  const method =
    (level: LogLevel): Logger["info"] =>
    (message, own) => {
      if (!enabled(level)) return;
      const { request, filter } = logSettings;
      writeLine(STDERR, formatLine(level, message, [request.getStore(), fields, own], filter));
    };
  return {
    trace: method("trace"),
    debug: method("debug"),
    info: method("info"),
    warn: method("warn"),
    error: method("error"),
    enabled,
    with: (more) => createLogger({ ...fields, ...more }),
  };
}
