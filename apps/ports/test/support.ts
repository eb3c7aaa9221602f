import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { pinnedTool } from "../../../scripts/tools/pinned.mjs";

export const clis = ["terraform", "tofu"] as const;
const versions = { random: "2.3.0", null: "2.1.2", local: "1.4.0" };
export const names = Object.keys(versions);

export function ports() {
  return Object.fromEntries(
    names.map((name) => {
      const executable = fileURLToPath(
        new URL(`../dist/terraform-provider-${name}`, import.meta.url),
      );
      if (!existsSync(executable)) throw new Error(`${executable} is missing. Run npm run build.`);
      return [`hashicorp/${name}`, executable];
    }),
  );
}

export async function originals() {
  const entries = names.map(async (name) => [
    `hashicorp/${name}`,
    await pinnedTool(`terraform-provider-${name}@${versions[name]}`),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}
