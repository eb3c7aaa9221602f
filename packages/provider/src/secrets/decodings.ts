/** A text with some of its escapes undone. */
export interface Decoding {
  readonly text: string;
  /** Where an offset of `text` lies in the original. */
  readonly origin: (offset: number) => number;
}

interface Escapes {
  readonly pattern: RegExp;
  readonly decode: (escaped: string) => string;
}

/** Enough for a URL in JSON that was put into JSON twice more. */
const MOST_LAYERS = 4;

const CONTROLS: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** JSON's and JavaScript's escapes, and the `' + '` with which `util.inspect` joins lines. */
const BACKSLASHES: Escapes = {
  pattern: /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[bfnrtv\\/"'`])|['"`] \+\n *['"`]/g,
  decode(escaped) {
    if (!escaped.startsWith("\\")) return "";
    if (escaped.length > 2) return String.fromCharCode(Number.parseInt(escaped.slice(2), 16));
    return CONTROLS[escaped.charAt(1)] ?? escaped.charAt(1);
  },
};

/** One UTF-8 character at a time, so that a stray `%` spoils nothing around it. */
const PERCENTS: Escapes = {
  pattern: /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi,
  decode: (escaped) => Buffer.from(escaped.replaceAll("%", ""), "hex").toString(),
};

const MARKUP: Escapes = {
  pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,6}|#x[\da-fA-F]{1,5});/g,
  decode: (escaped) =>
    ENTITIES[escaped.slice(1, -1)] ?? String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`)),
};

/**
 * The text itself, then each text that results from undoing layers of escapes in any order.
 *
 * Encoders disagree on which characters to escape, so a secret has too many spellings to list.
 * They all decode to the same text.
 */
export function decodingsOf(text: string): Decoding[] {
  const found = new Map<string, Decoding>([[text, { text, origin: (offset) => offset }]]);
  let latest = [...found.values()];
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    latest = latest.flatMap((outer) =>
      [BACKSLASHES, PERCENTS, MARKUP].flatMap((escapes) => {
        const inner = undo(escapes, outer);
        if (found.has(inner.text)) return [];
        found.set(inner.text, inner);
        return [inner];
      }),
    );
  }
  return [...found.values()];
}

export function withoutPercentEscapes(text: string): string {
  return text.replace(PERCENTS.pattern, PERCENTS.decode);
}

function undo({ pattern, decode }: Escapes, outer: Decoding): Decoding {
  // For each escape, where it ends in the result, and how much shorter the result is by then.
  const ends = [0];
  const shifts = [0];
  let shift = 0;
  const text = outer.text.replace(pattern, (escaped: string, at: number) => {
    const plain = decode(escaped);
    shift += escaped.length - plain.length;
    ends.push(at + escaped.length - shift);
    shifts.push(shift);
    return plain;
  });
  return {
    text,
    origin: (offset) => outer.origin(offset + (shifts[lastAtMost(ends, offset)] ?? 0)),
  };
}

/** Binary search: the index of the last of the ascending `numbers` that is at most `limit`. */
function lastAtMost(numbers: readonly number[], limit: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
