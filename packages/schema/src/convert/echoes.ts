import type { Field } from "../model/node.ts";

/** For each merged map that an author was handed, the sibling that came with it. */
const siblings = new WeakMap<object, unknown>();

type Plain = Readonly<Record<string, unknown>>;

export function noteHandedOut({ name, node: { merge } }: Field, plain: Plain): void {
  const map = plain[name];
  if (merge && typeof map === "object" && map !== null) siblings.set(map, plain[merge.sibling]);
}

/**
 * Whether a merged map only came along in a spread, as in `{ ...state, tags }`. The values cannot
 * tell, since the API's map equals the old `tags` when it has lost the provider's share.
 */
export function isStaleEcho({ name, node: { merge } }: Field, plain: Plain): boolean {
  if (!merge || !(merge.sibling in plain)) return false;
  const map = plain[name] as object;
  return siblings.has(map) && siblings.get(map) !== plain[merge.sibling];
}
