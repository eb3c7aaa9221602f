import { install } from "./install.mjs";

/** Every exact release that a test runs. `npm test` fetches them first, so no test downloads. */
export const pinnedSpecs = [
  "node@20.20.2",
  "terraform@1.5.7",
  "terraform-provider-local@1.4.0",
  "terraform-provider-null@2.1.2",
  "terraform-provider-random@2.3.0",
  "terraform-provider-random@3.9.0",
];

/** @param {string} spec */
export async function pinnedTool(spec) {
  if (!pinnedSpecs.includes(spec)) {
    throw new Error(`${spec} is not pinned. Add it to pinnedSpecs in scripts/tools/pinned.mjs.`);
  }
  const [name = "", version = ""] = spec.split("@");
  return install({ name, version });
}
