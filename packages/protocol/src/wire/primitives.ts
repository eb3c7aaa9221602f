// Not `@bufbuild/protobuf/wire`: once anything else in a bundle uses that entry point, importing
// it boots the descriptors too.

export const VARINT = 0;
const FIXED_64 = 1;
export const LENGTH_DELIMITED = 2;
const FIXED_32 = 5;

/** Up to here, copying bytes costs less than sending them by themselves. */
const LONGEST_COPY_BYTES = 64 * 1024;
const MAX_VARINT_BYTES = 10;
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Reads the fields of one message. */
export class Reader {
  private position = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.position === this.bytes.length;
  }

  /** A tag or a length. */
  uint32(): number {
    let value = 0;
    for (let scale = 1; scale <= 2 ** 28; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80 && value < 2 ** 32) return value;
    }
    throw new Error("a tag or length has more than 32 bits");
  }

  int64(): bigint {
    let value = 0n;
    for (let index = 0; index < MAX_VARINT_BYTES; index++) {
      const byte = this.byte();
      value |= BigInt(byte & 0x7f) << BigInt(7 * index);
      if (byte < 0x80) return BigInt.asIntN(64, value);
    }
    throw new Error("an integer has more than 64 bits");
  }

  delimited(): Uint8Array {
    return this.take(this.uint32());
  }

  string(): string {
    return utf8.decode(this.delimited());
  }

  /** Passes over a value, and returns its bytes. */
  skip(wireType: number): Uint8Array {
    const start = this.position;
    if (wireType === VARINT) this.int64();
    else if (wireType === LENGTH_DELIMITED) this.delimited();
    else if (wireType === FIXED_64) this.take(8);
    else if (wireType === FIXED_32) this.take(4);
    else throw new Error(`wire type ${wireType} is not part of proto3`);
    return this.bytes.subarray(start, this.position);
  }

  private byte(): number {
    const byte = this.bytes[this.position++];
    if (byte === undefined) throw new Error("the message is cut short");
    return byte;
  }

  private take(length: number): Uint8Array {
    const start = this.position;
    this.position += length;
    if (this.position > this.bytes.length) throw new Error("the message is cut short");
    return this.bytes.subarray(start, this.position);
  }
}

/** Writes back to front, so that each length is known by the time that it is needed. */
export class Writer {
  private buffer = Buffer.allocUnsafe(256);
  private start = this.buffer.length;
  /** What follows the buffer's content, last part first. */
  private readonly later: Uint8Array[] = [];
  private laterLength = 0;

  get length(): number {
    return this.buffer.length - this.start + this.laterLength;
  }

  uint32(value: number): void {
    let size = 1;
    for (let rest = value >>> 7; rest > 0; rest >>>= 7) size++;
    let at = this.reserve(size);
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.buffer[at++] = rest | 0x80;
    this.buffer[at] = rest;
  }

  int64(value: bigint): void {
    if (BigInt.asIntN(64, value) !== value) throw new RangeError(`${value} does not fit 64 bits`);
    const bytes: number[] = [];
    let rest = BigInt.asUintN(64, value);
    for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80);
    bytes.push(Number(rest));
    this.raw(bytes);
  }

  raw(bytes: ArrayLike<number>): void {
    const at = this.reserve(bytes.length);
    this.buffer.set(bytes, at);
  }

  /** `raw` that keeps a large value as a part of its own, and does not copy it. */
  bytes(value: Uint8Array): void {
    if (value.length <= LONGEST_COPY_BYTES) {
      this.raw(value);
      return;
    }
    this.laterLength = this.length + value.length;
    this.later.push(this.content(), value);
    this.buffer = this.buffer.subarray(0, this.start);
  }

  text(value: string): void {
    const at = this.reserve(Buffer.byteLength(value));
    this.buffer.write(value, at);
  }

  finish(): Uint8Array[] {
    return [this.content(), ...this.later.toReversed()];
  }

  private content(): Uint8Array {
    return this.buffer.subarray(this.start);
  }

  private reserve(size: number): number {
    if (size > this.start) {
      const length = this.buffer.length - this.start;
      const grown = Buffer.allocUnsafe(2 * length + size + 256);
      grown.set(this.content(), grown.length - length);
      this.buffer = grown;
      this.start = grown.length - length;
    }
    this.start -= size;
    return this.start;
  }
}
