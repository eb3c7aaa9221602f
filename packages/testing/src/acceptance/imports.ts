import type { Json } from "@planwright/types";
import { askProvider, type LaunchOptions } from "./equivalence.ts";
import { failOn } from "./expectations.ts";
import { hclLiteral } from "./hcl.ts";
import { mismatches } from "./match.ts";
import type { State } from "./state.ts";
import type { AcceptanceStep, ImportCheck } from "./step.ts";
import { succeeded, type Workspace } from "./workspace.ts";

const scratchState = "planwright_import.tfstate";
const importBlocks = "planwright_import.tf";

/** Plans the imports over a copy of the state that lacks them, so the real state is never at risk. */
export async function verifyImports(
  workspace: Workspace,
  imports: NonNullable<AcceptanceStep["imports"]>,
  state: State,
  launch: LaunchOptions,
): Promise<void> {
  const checks: [string, ImportCheck][] = Array.isArray(imports)
    ? imports.map((address) => [address, {}])
    : Object.entries(imports);
  if (checks.length === 0) return;
  const blocks = checks.map(
    ([address, check]) => `import {\n  to = ${address}\n  ${locator(address, check, state)}\n}\n`,
  );
  try {
    await workspace.write({
      [scratchState]: await workspace.read("terraform.tfstate"),
      [importBlocks]: blocks.join(""),
    });
    const stateFlag = `-state=${scratchState}`;
    const addresses = checks.map(([address]) => address);
    succeeded(await workspace.run(["state", "rm", "-no-color", stateFlag, ...addresses]));
    const plan = await workspace.plan({ args: [stateFlag] });
    const problems: string[] = [];
    for (const [address, { ignore = [] }] of checks) {
      const applied = state.values[address];
      const comparison = { exact: true, ignore: ignore.map((path) => `${address}.${path}`) };
      const compare = (found: Json | undefined) => mismatches(found, applied, address, comparison);
      const imported = plan.changes[address]?.before;
      if (compare(imported).length === 0) continue;
      const respelt = await askProvider(address, plan, state, {
        ...launch,
        cwd: workspace.directory,
      });
      problems.push(...compare(respelt ?? imported));
    }
    failOn(problems, "Importing gives other values than applying did", plan.output);
    // No `ignore` excuses this: a user who imported the object would lose it.
    const replaced = addresses.flatMap((address) => {
      const change = plan.changes[address];
      if (change?.action !== "replace") return [];
      return `${address}: because of [${change.replacePaths.join(", ")}]`;
    });
    failOn(replaced, "The plan after importing replaces", plan.output);
  } finally {
    await workspace.write({ [scratchState]: null, [importBlocks]: null });
  }
}

function locator(address: string, check: ImportCheck, state: State): string {
  const resource = state.resources[address];
  if (!resource) throw new Error(`Cannot import ${address}: it is not in the state.`);
  if (check.identity) {
    if (resource.identity) return `identity = ${hclLiteral(resource.identity)}`;
    throw new Error(
      `Cannot import ${address} by identity: the state has none. ` +
        "The resource must declare one, and the CLI must be version 1.12 or later.",
    );
  }
  const { id = resource.values.id } = check;
  const text = typeof id === "function" ? id(resource.values) : id;
  if (text !== undefined && text !== null) return `id = ${hclLiteral(String(text))}`;
  throw new Error(`Cannot import ${address}: it has no id attribute. Give \`id\` or \`identity\`.`);
}
