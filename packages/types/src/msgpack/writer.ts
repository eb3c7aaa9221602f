import { Buffer } from "node:buffer";
import { isInteger, numberText, numberValue } from "../number.ts";
import { normalizeText } from "../text.ts";
import type { Decimal } from "../value.ts";
import * as format from "./format.ts";

const LONGEST_FIXSTR = 31;
const LONGEST_INT64_TEXT = 20;
const FIRST_BUFFER_BYTES = 1024;
const LARGEST_BUFFER_BYTES = 64 * 1024;

/** Writes MessagePack items into a chain of buffers, so that growing copies nothing. */
export class Writer {
  private readonly parts: Uint8Array[] = [];
  private buffer = Buffer.allocUnsafe(FIRST_BUFFER_BYTES);
  private position = 0;

  /** A copy, so that the buffers' uninitialised remainders go no further. */
  finish(): Uint8Array {
    this.endPart();
    const whole = new Uint8Array(this.parts.reduce((sum, part) => sum + part.length, 0));
    let at = 0;
    for (const part of this.parts) {
      whole.set(part, at);
      at += part.length;
    }
    return whole;
  }

  /** Items that are encoded already. */
  encoded(bytes: Uint8Array): void {
    this.endPart();
    this.parts.push(bytes);
  }

  null(): void {
    this.byte(format.NIL);
  }

  bool(value: boolean): void {
    this.byte(value ? format.TRUE : format.FALSE);
  }

  /**
   * Most fractions go as text. As a float, 0.1 would be a different number in Terraform's
   * arithmetic from the 0.1 that it later reads back from state.
   */
  number(source: number | Decimal): void {
    const value = typeof source === "number" ? numberValue(source) : source;
    if (typeof value !== "number") {
      const short = isInteger(value) && value.text.length <= LONGEST_INT64_TEXT;
      const whole = short ? BigInt(value.text) : undefined;
      if (whole !== undefined && BigInt.asIntN(64, whole) === whole) this.int64(whole);
      else this.text(value.text);
    } else if (Number.isInteger(value)) {
      this.integer(value);
    } else if (isExactAsFloat(value)) {
      this.byte(format.FLOAT64, 8);
      this.position = this.buffer.writeDoubleBE(value, this.position);
    } else {
      this.text(numberText(value));
    }
  }

  text(text: string): void {
    if (text.length <= LONGEST_FIXSTR && this.shortAscii(text)) return;
    const normal = normalizeText(text);
    const length = Buffer.byteLength(normal);
    if (length <= LONGEST_FIXSTR) this.byte(format.FIXSTR + length);
    else this.sized(format.STR8, length);
    this.utf8(normal, length);
  }

  textAsBytes(text: string): void {
    const length = Buffer.byteLength(text);
    this.sized(format.BIN8, length);
    this.utf8(text, length);
  }

  array(count: number): void {
    this.counted(format.FIXARRAY, format.ARRAY16, count);
  }

  map(count: number): void {
    this.counted(format.FIXMAP, format.MAP16, count);
  }

  extension(code: number, payload: Uint8Array): void {
    const power = Math.log2(payload.length);
    if (Number.isInteger(power) && power <= 4) this.byte(format.FIXEXT1 + power);
    else this.sized(format.EXT8, payload.length);
    this.byte(code, payload.length);
    this.buffer.set(payload, this.position);
    this.position += payload.length;
  }

  /** Copying by hand is faster than a native call at this size. Writes nothing if not ASCII. */
  private shortAscii(text: string): boolean {
    this.reserve(1 + text.length);
    const { buffer } = this;
    let at = this.position;
    buffer[at++] = format.FIXSTR + text.length;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= 0x80) return false;
      buffer[at++] = code;
    }
    this.position = at;
    return true;
  }

  private utf8(text: string, length: number): void {
    this.reserve(length);
    this.position += this.buffer.write(text, this.position, length);
  }

  private integer(value: number): void {
    if (value >= -32 && value < 0x80) this.byte(value & 0xff);
    else if (value >= 2 ** 32 || value < -(2 ** 31)) this.int64(BigInt(value));
    else if (value > 0) this.sized(format.UINT8, value);
    else if (value >= -0x80) this.headed(format.INT8, value & 0xff, 1);
    else if (value >= -0x8000) this.headed(format.INT8 + 1, value & 0xffff, 2);
    else this.headed(format.INT8 + 2, value >>> 0, 4);
  }

  private int64(value: bigint): void {
    this.byte(value < 0n ? format.INT64 : format.UINT64, 8);
    this.position = this.buffer.writeBigInt64BE(value, this.position);
  }

  private counted(fixed: number, head16: number, count: number): void {
    if (count < 16) this.byte(fixed + count);
    else if (count <= 0xffff) this.headed(head16, count, 2);
    else this.headed(head16 + 1, count, 4);
  }

  /** The narrowest of a family's 8, 16 and 32-bit forms. */
  private sized(head8: number, size: number): void {
    if (size <= 0xff) this.headed(head8, size, 1);
    else if (size <= 0xffff) this.headed(head8 + 1, size, 2);
    else this.headed(head8 + 2, size, 4);
  }

  private headed(head: number, unsigned: number, width: number): void {
    this.byte(head, width);
    this.position = this.buffer.writeUIntBE(unsigned, this.position, width);
  }

  /** Writes one byte, and makes room for `following` more. */
  private byte(byte: number, following = 0): void {
    this.reserve(1 + following);
    this.buffer[this.position++] = byte;
  }

  private reserve(length: number): void {
    if (this.position + length <= this.buffer.length) return;
    const usual = Math.min(FIRST_BUFFER_BYTES + 2 * this.buffer.length, LARGEST_BUFFER_BYTES);
    this.endPart();
    this.buffer = Buffer.allocUnsafe(Math.max(length, usual));
  }

  private endPart(): void {
    this.parts.push(this.buffer.subarray(0, this.position));
    this.buffer = this.buffer.subarray(this.position);
    this.position = 0;
  }
}

/** Infinite, or a binary fraction of at most 15 digits, which its shortest text then spells out. */
function isExactAsFloat(value: number): boolean {
  return !Number.isFinite(value) || (Math.abs(value) < 1e5 && Number.isInteger(value * 1024));
}
