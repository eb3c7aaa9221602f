import { LIMITS } from "../limits.ts";
import type { Json } from "./json.ts";

/** A double keeps any 15 digits. */
const LONGEST_NUMBER = 15;

/** By the runtime's parser, which is faster. Undefined where that would fail or answer otherwise. */
export function parseNatively(text: string): Json | undefined {
  if (!isOrdinary(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    // Its message would quote the text.
    return undefined;
  }
}

/** Whether nesting is within the limit, and each number is short, without exponent, and not -0. */
function isOrdinary(text: string): boolean {
  let depth = 0;
  let digits = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at] as string;
    if (character === '"') {
      at = closingQuote(text, at);
    } else if (character === "[" || character === "{") {
      if (++depth > LIMITS.jsonDepth) return false;
    } else if (character === "]" || character === "}") {
      depth--;
    } else if (character === "," || character === ":") {
      digits = 0;
    } else if (character === "-") {
      if (text[at + 1] === "0") return false;
    } else if (character >= "0" && character <= "9") {
      if (++digits > LONGEST_NUMBER) return false;
    } else if (digits > 0 && (character === "e" || character === "E")) {
      return false;
    }
  }
  return true;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
