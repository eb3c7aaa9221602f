import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of the checkout. */
export const root = resolve(fileURLToPath(new URL("../..", import.meta.url)));

/** Where fetched programs are kept. `PLANWRIGHT_TOOLS` lets several checkouts share one folder. */
export function toolsFolder() {
  return resolve(process.env.PLANWRIGHT_TOOLS || join(root, ".tools"));
}
