import { createHash, randomBytes, scryptSync } from "node:crypto";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** A random id or token that says what it is for, such as `pool-3fa9c1d2e07b`. */
export function randomId(prefix: string, bytes = 6): string {
  return `${prefix}-${randomBytes(bytes).toString("hex")}`;
}

export function hashPassword(password: string, salt = randomBytes(16).toString("hex")): string {
  // The cost is far below a production setting, so that tests can create hundreds of clusters.
  return `${salt}:${scryptSync(password, salt, 32, { N: 256 }).toString("hex")}`;
}

export function passwordMatches(password: string, hash: string): boolean {
  return hashPassword(password, hash.slice(0, hash.indexOf(":"))) === hash;
}
