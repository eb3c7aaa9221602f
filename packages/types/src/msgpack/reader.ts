import type { Buffer } from "node:buffer";
import { fail } from "../error.ts";
import { numberValue } from "../number.ts";
import { asBuffer, decodeUtf8, normalizeText } from "../text.ts";
import type { Decimal } from "../value.ts";
import * as format from "./format.ts";

const RECENT_SLOTS = 256;
const LONGEST_RECENT = 40;

/** Reads MessagePack items. Each method expects the family that `peek` has just reported. */
export class Reader {
  position = 0;
  private readonly buffer: Buffer;
  private readonly recent: (string | undefined)[] = new Array(RECENT_SLOTS);

  constructor(bytes: Uint8Array) {
    this.buffer = asBuffer(bytes);
  }

  get remaining(): number {
    return this.buffer.length - this.position;
  }

  peek(): format.Family {
    return format.familyOf(this.buffer[this.position] ?? truncated());
  }

  /** Refuses an item of any family but `family`. */
  expect(family: format.Family, role: string): this {
    const found = this.peek();
    return found === family ? this : fail(`expected ${role}, found ${found}`);
  }

  null(): null {
    this.position++;
    return null;
  }

  bool(): boolean {
    return this.byte() === format.TRUE;
  }

  /** Also reads a number that was sent as a string. */
  number(): number | Decimal {
    if (this.peek() === "string") return numberValue(this.rawText());
    const { buffer } = this;
    const head = this.byte();
    if (head < format.FIXMAP) return head;
    if (head >= format.NEGATIVE_FIXINT) return head - 0x100;
    if (head === format.FLOAT32) return fromFloat(buffer.readFloatBE(this.advance(4)));
    if (head === format.FLOAT64) return fromFloat(buffer.readDoubleBE(this.advance(8)));
    if (head === format.UINT64) return numberValue(buffer.readBigUInt64BE(this.advance(8)));
    if (head === format.INT64) return numberValue(buffer.readBigInt64BE(this.advance(8)));
    if (head < format.INT8) return this.unsigned(1 << (head - format.UINT8));
    const width = 1 << (head - format.INT8);
    return buffer.readIntBE(this.advance(width), width);
  }

  /** A string, or bytes that hold one, as it was sent. */
  rawText(): string {
    const start = this.advance(this.textLength());
    return decodeUtf8(this.buffer, start, this.position);
  }

  /** A view of a string or bytes, not decoded. */
  bytes(): Buffer {
    return this.since(this.advance(this.textLength()));
  }

  text(): string {
    const length = this.textLength();
    const start = this.advance(length);
    if (length <= LONGEST_RECENT) return this.recentText(start, this.position);
    const text = decodeUtf8(this.buffer, start, this.position);
    // With a character for each byte it is ASCII, which is normal already.
    return text.length === length ? text : normalizeText(text);
  }

  key(): string {
    return this.expect("string", "a string as the key").text();
  }

  /** The number of an array's elements or a map's entries, which then follow. */
  count(): number {
    const head = this.byte();
    const count = head < format.FIXSTR ? head & 0x0f : this.unsigned(head & 1 ? 4 : 2);
    return count > this.remaining ? truncated() : count;
  }

  extension(): { code: number; payload: Uint8Array } {
    const head = this.byte();
    const length =
      head >= format.FIXEXT1
        ? 1 << (head - format.FIXEXT1)
        : this.unsigned(1 << (head - format.EXT8));
    const code = this.byte();
    return { code, payload: this.buffer.subarray(this.advance(length), this.position) };
  }

  /** Passes over one item of any family, with all that it holds. */
  skip(): void {
    for (let pending = 1; pending > 0; pending--) {
      const family = this.peek();
      if (family === "array") pending += this.count();
      else if (family === "map") pending += 2 * this.count();
      else if (family === "string" || family === "bytes") this.advance(this.textLength());
      else if (family === "unknown") this.extension();
      else if (family === "number") this.number();
      else if (family === "bool") this.bool();
      else this.expect("null", "a value").null();
    }
  }

  /** A view of what has been read since `start`. */
  since(start: number): Buffer {
    return this.buffer.subarray(start, this.position);
  }

  /** Names and short values repeat, so one that was seen lately is neither decoded nor held twice. */
  private recentText(start: number, end: number): string {
    const { buffer } = this;
    const length = end - start;
    let slot = 0;
    let bits = 0;
    for (let at = start; at < end; at++) {
      slot = (slot * 31 + (buffer[at] as number)) & (RECENT_SLOTS - 1);
      bits |= buffer[at] as number;
    }
    if (bits >= 0x80) return normalizeText(decodeUtf8(buffer, start, end));

    const recent = this.recent[slot];
    if (recent?.length === length) {
      let at = 0;
      while (at < length && recent.charCodeAt(at) === buffer[start + at]) at++;
      if (at === length) return recent;
    }
    const text = buffer.toString("latin1", start, end);
    this.recent[slot] = text;
    return text;
  }

  private textLength(): number {
    const head = this.byte();
    if (head < format.NIL) return head - format.FIXSTR;
    return this.unsigned(1 << (head - (head < format.STR8 ? format.BIN8 : format.STR8)));
  }

  private byte(): number {
    return this.buffer[this.position++] ?? truncated();
  }

  private unsigned(width: number): number {
    return this.buffer.readUIntBE(this.advance(width), width);
  }

  /** Moves past `length` bytes, and gives the position of the first. */
  private advance(length: number): number {
    if (length > this.remaining) truncated();
    this.position += length;
    return this.position - length;
  }
}

/** Terraform compares whole numbers by their exact value, and fractions by their shortest text. */
function fromFloat(value: number): number | Decimal {
  return numberValue(Number.isInteger(value) ? BigInt(value) : value);
}

function truncated(): never {
  fail("the MessagePack data ends in the middle of a value");
}
