import { Buffer, isUtf8 } from "node:buffer";
import { fail } from "./error.ts";

// Nothing below the first combining mark changes under NFC.
const MAY_CHANGE = /[\u0300-\uffff]/;
const LONE_SURROGATES = /\p{Surrogate}/gu;

/** Text as Terraform holds it: in Unicode NFC, with U+FFFD for half a surrogate pair. */
export function normalizeText(text: string): string {
  return MAY_CHANGE.test(text) ? text.replace(LONE_SURROGATES, "\ufffd").normalize("NFC") : text;
}

/** The normal form of `key`, which must not be in `record` yet. */
export function freshKey(record: object, key: string): string {
  const normal = normalizeText(key);
  if (Object.hasOwn(record, normal)) {
    fail("two keys are the same once normalised to Unicode NFC; remove or rename one");
  }
  return normal;
}

/** A `Buffer` over the same memory. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Decodes UTF-8, refusing bytes that decoding would change. */
export function decodeUtf8(bytes: Buffer, start = 0, end = bytes.length): string {
  const text = bytes.toString("utf8", start, end);
  if (text.includes("\ufffd") && !isUtf8(bytes.subarray(start, end))) {
    fail("the text is not valid UTF-8; encode binary data as Base64");
  }
  return text;
}
