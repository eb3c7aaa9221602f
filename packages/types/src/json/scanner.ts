import { fail } from "../error.ts";

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const SPACE = 0x20;

/** Reads the tokens of JSON text. Its errors give a position, and never the text. */
export class Scanner {
  readonly text: string;
  position = 0;
  private readonly subject: string;

  constructor(text: string, subject: "JSON" | "type") {
    this.text = text;
    this.subject = subject;
  }

  /** The next character that is not white space. */
  peek(): string | undefined {
    let next = this.text[this.position];
    while (next === " " || next === "\n" || next === "\r" || next === "\t") {
      next = this.text[++this.position];
    }
    return next;
  }

  /** Moves past `token` if it comes next. */
  skip(token: string): boolean {
    if (this.peek() !== token[0]) return false;
    if (token.length > 1 && !this.text.startsWith(token, this.position)) return false;
    this.position += token.length;
    return true;
  }

  expect(token: string): void {
    if (!this.skip(token)) this.expected(`"${token}"`);
  }

  /** Moves past an array's or object's opening, and tells whether a member follows. */
  open(opening: string, closing: string): boolean {
    this.expect(opening);
    return !this.skip(closing);
  }

  /** Moves past the comma or the closing after a member, and tells whether another follows. */
  next(closing: string): boolean {
    if (this.skip(",")) return true;
    return this.skip(closing) ? false : this.expected(`"," or "${closing}"`);
  }

  key(): string {
    const key = this.string();
    this.expect(":");
    return key;
  }

  string(): string {
    if (this.peek() !== '"') this.expected("a string");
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

  /** The text of a number, where nothing else can follow. */
  number(): string {
    const start = this.position;
    NUMBER.lastIndex = start;
    if (!NUMBER.test(this.text)) this.expected("a value");
    this.position = NUMBER.lastIndex;
    return this.text.slice(start, this.position);
  }

  end(): void {
    if (this.peek() !== undefined) this.expected("the end of the text");
  }

  expected(what: string): never {
    fail(`invalid ${this.subject}: expected ${what} at position ${this.position}`);
  }

  private unescape(quoted: string): string {
    try {
      return JSON.parse(quoted);
    } catch {
      return this.expected("a string with valid escapes");
    }
  }
}
