import { decodingsOf } from "./decodings.ts";
import { comparableName, findNamedValues } from "./named-values.ts";
import type { SecretTexts } from "./secret-texts.ts";
import type { Span } from "./text-set.ts";

export const HIDDEN = "(sensitive value)";
/** A shorter secret is hidden only where it stands alone, or it would garble other words. */
const SHORTEST_INSIDE_A_WORD = 6;

/** Replaces each of `secrets`, however it is escaped, and each value given under one of `names`. */
export function redact(
  text: string,
  secrets: readonly SecretTexts[],
  names: ReadonlySet<string>,
): string {
  if (names.size === 0 && secrets.every(({ isEmpty }) => isEmpty)) return text;
  const isSecretName = (key: string): boolean => names.has(comparableName(key));
  const spans = decodingsOf(text).flatMap(({ text, origin }) =>
    [
      ...secrets.flatMap((each) => each.find(text, isLongOrAlone)),
      ...(names.size > 0 ? findNamedValues(text, isSecretName) : []),
    ].map(([start, end]): Span => [origin(start), origin(end)]),
  );

  let result = "";
  let done = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) result += text.slice(done, start) + HIDDEN;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}

function isLongOrAlone(text: string, start: number, end: number): boolean {
  return end - start >= SHORTEST_INSIDE_A_WORD || standsAlone(text, start, end);
}

/** Whether a span is no part of a longer word, or of a dotted number such as an address. */
export function standsAlone(text: string, start: number, end: number): boolean {
  return (
    !/(?:\w|\d\.)$/.test(text.slice(Math.max(start - 2, 0), start)) &&
    !/^(?:\w|\.\d)/.test(text.slice(end, end + 2))
  );
}
