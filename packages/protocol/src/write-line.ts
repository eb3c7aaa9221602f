import { writeSync } from "node:fs";
import { codeOf } from "./errors.ts";

export const STDOUT = 1;
export const STDERR = 2;

/**
 * Writes a whole line before returning, so that none is lost at exit or torn by another.
 * Returns false when nobody reads the other end any more.
 */
export function writeLine(descriptor: typeof STDOUT | typeof STDERR, text: string): boolean {
  const bytes = Buffer.from(`${text}\n`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") return false;
      // The pipe is full and non-blocking: give its reader a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return true;
}
