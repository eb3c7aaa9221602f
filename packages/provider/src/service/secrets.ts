import {
  forEachChild,
  Holds,
  isMapping,
  isSequence,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isDecimal, numberText, type Value } from "@planwright/types";

const HIDDEN = "(sensitive value)";
/** A shorter secret is hidden only where it stands alone, or it would garble every word. */
const SHORTEST_INSIDE_A_WORD = 4;

/** The sensitive and write-only values that a call has seen. They are gathered only when needed. */
export class Secrets {
  readonly #sources: { readonly root: SchemaNode; readonly value: Value }[];
  #hidden: string[] | undefined;

  constructor(inherited?: Secrets) {
    this.#sources = inherited ? [...inherited.#sources] : [];
  }

  add(root: SchemaNode, value: Value): void {
    if (!(root.holds & Holds.secret)) return;
    this.#sources.push({ root, value });
    this.#hidden = undefined;
  }

  redact(text: string): string {
    this.#hidden ??= this.#spellings((node) => node.sensitive || node.writeOnly);
    // Pieces, so that a later secret is never found inside an earlier one's placeholder.
    let pieces = [text];
    for (const secret of this.#hidden) {
      if (text.includes(secret)) pieces = pieces.flatMap((piece) => piece.split(finder(secret)));
    }
    return pieces.join(HIDDEN);
  }

  /** Short values are not looked for: finding `1` proves nothing. */
  holdsWriteOnly(text: string): boolean {
    const spellings = this.#spellings((node) => node.writeOnly);
    return spellings.some(
      (spelling) => spelling.length >= SHORTEST_INSIDE_A_WORD && text.includes(spelling),
    );
  }

  /** Each secret as it is, and as JSON and URLs write it. Longest first, so that none is cut short. */
  #spellings(isSecret: (node: SchemaNode) => boolean): string[] {
    const found = new Set<string>();
    const visit = (node: SchemaNode, value: Value): void => {
      if (isSecret(node)) gather(value, found);
      else if (node.holds & Holds.secret) forEachChild(node, value, visit);
    };
    for (const { root, value } of this.#sources) visit(root, value);
    return [...found].filter((text) => text.trim() !== "").sort((a, b) => b.length - a.length);
  }
}

function finder(secret: string): string | RegExp {
  if (secret.length >= SHORTEST_INSIDE_A_WORD) return secret;
  return new RegExp(`(?<!\\w)${secret.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`);
}

function gather(value: Value, found: Set<string>): void {
  if (typeof value === "string") {
    found
      .add(value)
      .add(JSON.stringify(value).slice(1, -1))
      .add(new URLSearchParams({ v: value }).toString().slice(2));
    if (!/[\ud800-\udfff]/u.test(value)) found.add(encodeURIComponent(value));
    // A header loses the line end of a secret that was read from a file.
    if (value.trim() !== value) gather(value.trim(), found);
  } else if (typeof value === "number" || isDecimal(value)) {
    found.add(numberText(value));
  } else if (isSequence(value) || isMapping(value)) {
    for (const each of isSequence(value) ? value.elements : Object.values(value.entries))
      gather(each, found);
  } else if (typeof value === "object" && value?.kind === "dynamic") {
    gather(value.value, found);
  }
}
