import type { Span } from "./text-set.ts";

/** A key and its separator in JSON, in `util.inspect`'s output or in a query string. */
const KEY = /(?<![\w-])([\w-]{1,80})["']?(?: ?(?::|=>)\s{0,80}| = |(=))/g;
const QUOTES = "\"'`";
/** `util.inspect` puts a class's name before its brace. */
const OPENING = /(?:[A-Z]\w{0,40}(?:\(\d+\))? )?[[{]/y;
const CONTINUATION = / \+\n *(?=['"`])/y;
const NUMBER = /-?\d[\w.+-]*/y;
const PARAMETER = /[^\s&"',;]+/y;

/** A key in the form in which `client_secret`, `clientSecret` and `client_secret_wo` are the same. */
export function comparableName(key: string): string {
  return key.replace(/_wo$|[_-]/g, "").toLowerCase();
}

/** Finds the values that a text gives under certain keys, such as `abc` in `{"token": "abc"}`. */
export function findNamedValues(text: string, isSecret: (key: string) => boolean): Span[] {
  const spans: Span[] = [];
  const keys = new RegExp(KEY);
  for (let match = keys.exec(text); match; match = keys.exec(text)) {
    if (!isSecret(match[1] ?? "")) continue;
    const span = valueAt(text, keys.lastIndex, match[2] ? PARAMETER : NUMBER);
    if (!span) continue;
    if (span[1] > span[0]) spans.push(span);
    keys.lastIndex = span[1];
  }
  return spans;
}

/** Bare words after a colon are left alone: they are prose, or `null`. */
function valueAt(text: string, start: number, bare: RegExp): Span | undefined {
  if (isQuote(text, start)) return [start + 1, closingQuote(text, start)];
  const inside = endOf(OPENING, text, start);
  const end = inside === undefined ? endOf(bare, text, start) : afterClosingBracket(text, inside);
  return end === undefined ? undefined : [start, end];
}

function closingQuote(text: string, opening: number): number {
  let quote = text[opening];
  for (let at = opening + 1; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === quote) {
      const next = endOf(CONTINUATION, text, at + 1);
      if (next === undefined) return at;
      at = next;
      quote = text[at];
    }
  }
  return text.length;
}

function afterClosingBracket(text: string, inside: number): number {
  let depth = 1;
  for (let at = inside; at < text.length; at++) {
    if (isQuote(text, at)) at = closingQuote(text, at);
    else if (text[at] === "[" || text[at] === "{") depth++;
    else if ((text[at] === "]" || text[at] === "}") && --depth === 0) return at + 1;
  }
  return text.length;
}

function isQuote(text: string, at: number): boolean {
  return at < text.length && QUOTES.includes(text.charAt(at));
}

function endOf(sticky: RegExp, text: string, start: number): number | undefined {
  sticky.lastIndex = start;
  return sticky.test(text) ? sticky.lastIndex : undefined;
}
