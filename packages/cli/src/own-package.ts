import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The directory of this package's package.json, from src/ and from dist/ alike. */
export const ownDirectory = fileURLToPath(new URL("..", import.meta.url));

export function ownManifest(): { readonly version: string } {
  return JSON.parse(readFileSync(join(ownDirectory, "package.json"), "utf8"));
}
