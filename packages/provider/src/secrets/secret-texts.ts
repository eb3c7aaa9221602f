import { withoutPercentEscapes } from "./decodings.ts";
import { type Accept, type Span, TextSet } from "./text-set.ts";

/** Any message may hold these. Hiding them would garble it, and so give the value away. */
const COMMONPLACE = /^(?:.{0,2}|true|false|null)$/is;
/** The base64 of anything shorter could turn up by chance. */
const SHORTEST_IN_BASE64 = 6;

/** Secret strings, each with the spellings that undoing escapes does not lead back from. */
export class SecretTexts {
  readonly #known = new Set<string>();
  /** Most calls never search, so secrets are indexed only when one does. */
  #unindexed: string[] = [];
  /** Secrets that may be JSON. They too are parsed only when a call searches. */
  readonly #unparsed = new Set<string>();
  readonly #index = new TextSet();

  get isEmpty(): boolean {
    return this.#known.size === 0;
  }

  add(secret: string): void {
    if (this.#known.has(secret)) return;
    this.#known.add(secret);
    this.#unindexed.push(secret);
  }

  /** A handler takes secret JSON text apart, such as a key file, and an error may then quote one member. */
  addWithMembers(secret: string): void {
    this.add(secret);
    if (/^\s*[[{]/.test(secret)) this.#unparsed.add(secret);
  }

  find(text: string, accept: Accept): Span[] {
    for (const json of this.#unparsed) for (const member of stringsInJson(json)) this.add(member);
    this.#unparsed.clear();
    for (const secret of this.#unindexed) {
      for (const spelling of spellingsOf(secret))
        if (!COMMONPLACE.test(spelling.trim())) this.#index.add(spelling);
    }
    this.#unindexed = [];
    return this.#index.find(text, accept);
  }
}

function stringsInJson(text: string): string[] {
  const strings: string[] = [];
  try {
    JSON.parse(text, (_, each: unknown) => typeof each === "string" && strings.push(each));
  } catch {
    // Other text is hidden whole.
  }
  return strings;
}

function spellingsOf(secret: string): Set<string> {
  // A header loses the line end of a secret that was read from a file.
  const trimmed = secret.trim();
  if (COMMONPLACE.test(trimmed)) return new Set();
  // A URL keeps a `%` as it is and drops line ends. Its path turns `\` into `/`.
  const inUrl = withoutPercentEscapes(trimmed).replace(/[\t\n\r]/g, "");
  return new Set([
    secret,
    trimmed,
    trimmed.replaceAll(" ", "+"),
    inUrl,
    inUrl.replaceAll("\\", "/"),
    // The lines of a PEM key, which may be indented or quoted one by one.
    ...(trimmed.includes("\n") ? (trimmed.match(/^[\w+/=]{40,}$/gm) ?? []) : []),
    ...(trimmed.length >= SHORTEST_IN_BASE64 ? base64Spellings(trimmed) : []),
  ]);
}

/** The secret alone, and at each of the three alignments inside longer data, such as `user:password`. */
function base64Spellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inside = [0, 1, 2].map((before) =>
    Buffer.concat([Buffer.alloc(before), bytes])
      .toString("base64")
      .slice(Math.ceil((before * 4) / 3), Math.floor(((before + bytes.length) * 4) / 3)),
  );
  return [bytes.toString("base64"), ...inside];
}
