/** Tells a plugin that a CLI started it. It is public, and no protection. */
export const MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/** The largest message in either direction, as in the Go SDKs. */
export const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/** The defaults throttle large values, and drop a connection with 10 MB in flight. */
export const HTTP2_OPTIONS = {
  maxSessionMemory: 4096,
  settings: { initialWindowSize: 16 * 1024 * 1024 },
};

export function startedByCli(): boolean {
  return process.env.TF_PLUGIN_MAGIC_COOKIE === MAGIC_COOKIE;
}
