// The comparisons that start from a user's state and configuration.
import { basename, resolve } from "node:path";
import { getOwn } from "@planwright/types";
import { withScratch } from "../../files.ts";
import { progress } from "../../progress.ts";
import { identify, isBareName, sourceOf } from "./addresses.ts";
import { entriesOfPlan } from "./plan-json.ts";
import { type Comparison, planWith, requireUsed, verifyPlan } from "./plans.ts";
import { verifyReads } from "./reads.ts";
import { counted, type Report } from "./report.ts";
import { openSandbox, type Sandbox, type SandboxRequest } from "./sandbox.ts";
import type { Scope } from "./scope.ts";
import { readState, type State } from "./state.ts";
import { hideStored, type Providers, type Upgraded, verifyUpgrades } from "./upgrades.ts";
import { inspectWorkspace, localStatePath, type Workspace } from "./workspace.ts";

export interface Given {
  readonly workspace: Workspace | undefined;
  readonly state: State;
}

export async function loadGiven(
  directory: string | undefined,
  state: string | undefined,
): Promise<Given | undefined> {
  const workspace = directory === undefined ? undefined : await inspectWorkspace(directory);
  const path = state ?? (workspace && (await localStatePath(workspace)));
  return path === undefined ? undefined : { workspace, state: await readState(resolve(path)) };
}

/** Learns the state's secrets, and has both providers read its objects of the ported types. */
export async function verifyState(
  report: Report,
  providers: Providers,
  scope: Scope,
  { workspace, state }: Given,
  givenAddress: string | undefined,
): Promise<{ address: string; stored: Upgraded[] }> {
  const { old, current } = providers;
  for (const each of state.sensitiveOutputs) report.hide(each);
  for (const each of state.instances) {
    for (const { schema } of [old, current])
      hideStored(report, each, getOwn(schema.resources, each.type));
  }
  const { address, instances } = identify(old.schema, state, workspace?.locked ?? [], givenAddress);
  if (instances.length === 0) report.note("The state has no object of the old provider's types.");
  const own = instances.filter(
    ({ type }) =>
      scope.isPortedResource(type) ||
      (scope.isWanted(type) && !getOwn(current.schema.resources, type)),
  );
  progress(`Comparing ${counted(own.length, "stored object")} of ${address}`);
  return { address, stored: await verifyUpgrades(report, providers, own) };
}

/** Has a real CLI plan the user's configuration with each provider. */
export function verifyWorkspace(
  comparison: Comparison,
  request: SandboxRequest,
  state: State,
): Promise<void> {
  const { report, old } = comparison;
  const cli = basename(request.cli);
  return withScratch(async (scratch) => {
    const sandbox = await openSandbox(request, state.text, scratch);
    await addSourceAddresses(sandbox, old.executable, request, state);
    progress(`Planning with ${cli}`);
    const before = await planWith(comparison, sandbox, old);
    if ("errors" in before) {
      throw new Error(
        `${cli} cannot plan this workspace even with the old provider, so plans were not compared. ` +
          `It needs \`${cli} init\` to have run, and values for its variables.\n\n${before.errors.join("\n\n")}`,
      );
    }
    requireUsed(before, request.address);
    await verifyPlan(comparison, sandbox, before);
    const size = Object.values(entriesOfPlan(before)).filter(({ resource }) => resource).length;
    report.totals.push(`${cli}'s plan for ${counted(size, "object")}`);
    if (request.refresh) await verifyReads(comparison, sandbox);
  });
}

/** Today's CLIs plan only once a state from before 0.13 has source addresses. */
async function addSourceAddresses(
  sandbox: Sandbox,
  executable: string,
  { address, workspace }: SandboxRequest,
  state: State,
) {
  for (const name of state.providers) {
    if (!isBareName(name) || name === "terraform") continue;
    const source = address.endsWith(`/${name}`) ? address : sourceOf(name, workspace.locked);
    const flags = ["-no-color", "-auto-approve", "-lock=false"];
    const args = ["state", "replace-provider", ...flags, "--", `-/${name}`, source];
    const { exitCode, stderr } = await sandbox.run(executable, args);
    if (exitCode !== 0)
      throw new Error(`\`${sandbox.cli} state\` failed on a copy of the workspace:\n${stderr}`);
  }
}
