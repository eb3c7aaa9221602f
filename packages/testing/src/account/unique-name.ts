import { randomBytes } from "node:crypto";

/** The seconds since 1970 in base 36, which has six digits until 2038, and then a random part. */
const SUFFIX = /(?<![a-z0-9])tfacc([a-z0-9]{6,7})x[a-f0-9]{8}(?![a-z0-9])/i;

/**
 * A name that no other test has: 20 lower-case letters and digits, after `prefix` and a hyphen if there
 * is one. It holds the time at which it was made, by which `sweep` knows what a test left behind.
 */
export function uniqueName(prefix?: string): string {
  const seconds = Math.floor(Date.now() / 1000).toString(36);
  return `${prefix ? `${prefix}-` : ""}tfacc${seconds}x${randomBytes(4).toString("hex")}`;
}

/** When `uniqueName` made a part of this name, in milliseconds since 1970. */
export function madeAt(name: string): number | undefined {
  const seconds = SUFFIX.exec(name)?.[1];
  return seconds === undefined ? undefined : Number.parseInt(seconds, 36) * 1000;
}
