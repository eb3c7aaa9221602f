import { checkDepth, fail } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { numberValue } from "../number.ts";
import { setOwn } from "../record.ts";
import { asBuffer, decodeUtf8 } from "../text.ts";
import type { Json } from "./json.ts";

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;

/**
 * Like `JSON.parse`, but loses no digit: a number that a `number` would round becomes a `Decimal`.
 * Bytes are read as UTF-8. A `ValueError` gives the position of a mistake and never the text.
 */
export function parseJson(text: string | Uint8Array): Json {
  return new Parser(typeof text === "string" ? text : decodeUtf8(asBuffer(text))).document();
}

class Parser {
  private readonly text: string;
  private position = 0;

  constructor(text: string) {
    this.text = text;
  }

  document(): Json {
    const json = this.value(0);
    if (this.peek() !== undefined) this.expected("the end of the text");
    return json;
  }

  private value(depth: number): Json {
    switch (this.peek()) {
      case '"':
        return this.string();
      case "{":
        return this.object(depth);
      case "[":
        return this.array(depth);
      case "t":
        return this.literal(true);
      case "f":
        return this.literal(false);
      case "n":
        return this.literal(null);
      default:
        return this.number();
    }
  }

  private object(depth: number): Json {
    checkDepth(depth, LIMITS.jsonDepth);
    this.position++;
    const object: Record<string, Json> = {};
    if (this.skip("}")) return object;
    do {
      if (this.peek() !== '"') this.expected("a quoted key");
      const key = this.string();
      if (!this.skip(":")) this.expected("a colon");
      setOwn(object, key, this.value(depth + 1));
    } while (this.skip(","));
    return this.skip("}") ? object : this.expected("a comma or a closing brace");
  }

  private array(depth: number): Json {
    checkDepth(depth, LIMITS.jsonDepth);
    this.position++;
    const array: Json[] = [];
    if (this.skip("]")) return array;
    do array.push(this.value(depth + 1));
    while (this.skip(","));
    return this.skip("]") ? array : this.expected("a comma or a closing bracket");
  }

  private string(): string {
    const { text, position: start } = this;
    let escaped = false;
    let end = start + 1;
    for (let code = text.charCodeAt(end); code !== QUOTE; code = text.charCodeAt(++end)) {
      if (code === BACKSLASH) {
        escaped = true;
        end++;
      } else if (!(code >= SPACE)) {
        this.position = Math.min(end, text.length);
        this.expected("a closing quote");
      }
    }
    const result = escaped ? this.unescape(text.slice(start, end + 1)) : text.slice(start + 1, end);
    this.position = end + 1;
    return result;
  }

  private unescape(quoted: string): string {
    try {
      return JSON.parse(quoted);
    } catch {
      return this.expected("a string with valid escapes");
    }
  }

  private number(): Json {
    const start = this.position;
    NUMBER.lastIndex = start;
    if (!NUMBER.test(this.text)) this.expected("a value");
    this.position = NUMBER.lastIndex;
    return numberValue(this.text.slice(start, this.position));
  }

  private literal(value: boolean | null): Json {
    const word = String(value);
    if (!this.text.startsWith(word, this.position)) this.expected("a value");
    this.position += word.length;
    return value;
  }

  /** The next character that is not white space. */
  private peek(): string | undefined {
    let next = this.text[this.position];
    while (next === " " || next === "\n" || next === "\r" || next === "\t") {
      next = this.text[++this.position];
    }
    return next;
  }

  private skip(character: string): boolean {
    if (this.peek() !== character) return false;
    this.position++;
    return true;
  }

  private expected(what: string): never {
    fail(`invalid JSON: expected ${what} at position ${this.position}`);
  }
}
