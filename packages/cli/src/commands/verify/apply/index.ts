import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { UsageError } from "../../../errors.ts";
import { withScratch } from "../../../files.ts";
import { shown } from "../../../progress.ts";
import type { Block } from "../../docs/validate/hcl.ts";
import { sourceOf, typePrefixOf } from "../addresses.ts";
import { confirm, type Options, requireCli, variableArguments } from "../options.ts";
import { entriesOfPlan } from "../plan-json.ts";
import { type Comparison, planWith, requireUsed } from "../plans.ts";
import { counted } from "../report.ts";
import { withGracefulStop } from "../run-cli.ts";
import { openSandbox, type SandboxRequest } from "../sandbox.ts";
import { blocksIn, inspectWorkspace, type Workspace } from "../workspace.ts";
import { compareLives, varyingKeys } from "./compare-lives.ts";
import { recordCoverage } from "./coverage.ts";
import { EMPTY_STATE, type Life, live, type Script } from "./life.ts";
import { startRecorder } from "./recorder.ts";

/** Takes a sandbox configuration through its life with each executable in turn, and compares the two. */
export async function verifyApply(
  comparison: Comparison,
  directory: string,
  options: Options,
): Promise<void> {
  const workspace = await inspectWorkspace(directory);
  if (!workspace.hasConfiguration)
    throw new UsageError(`${shown(directory)} has no .tf file to apply.`);
  const entries = await readdir(workspace.directory, { withFileTypes: true });
  const updates = entries
    .filter((it) => it.isDirectory() && /^update/.test(it.name))
    .map(({ name }) => name)
    .sort();
  const blocks = await blocksIn(workspace.directory);
  for (const name of updates) await refuseImports(join(workspace.directory, name));
  const recorder = options.api === undefined ? undefined : await startRecorder(options.api);
  try {
    const request: SandboxRequest = {
      cli: requireCli(options, workspace.locked),
      workspace,
      address: options.address ?? addressIn(blocks, workspace, typePrefixOf(comparison.old.schema)),
      variables: variableArguments(options),
      refresh: true,
      env: recorder?.env ?? {},
    };
    const addresses = await toBeCreated(comparison, request);
    const list = addresses.map((each) => `  ${each}\n`).join("");
    await confirm(
      options,
      `${list}These real objects will be created and destroyed, up to three times.`,
    );
    await withGracefulStop((stopped) =>
      compareRuns(comparison, { request, updates, recorder, stopped }),
    );
    comparison.report.totals.push(
      `${basename(request.cli)}'s apply of ${counted(addresses.length, "object")}`,
    );
  } finally {
    recorder?.close();
  }
}

function addressIn(blocks: readonly Block[], { locked }: Workspace, name: string): string {
  const required = blocks
    .flatMap((it) => (it.type === "terraform" ? it.blocks : []))
    .flatMap((it) => [...it.attributes.values()]);
  const sources = required.map((it) => it.kind === "object" && it.entries.get("source"));
  const texts = sources.map((it) => (it && it.kind === "literal" ? String(it.value) : ""));
  return texts.find((it) => it.endsWith(`/${name}`)) ?? sourceOf(name, locked);
}

/** The run ends by destroying everything, so it must have made everything. */
async function refuseImports(directory: string): Promise<void> {
  if (!(await blocksIn(directory)).some(({ type }) => type === "import")) return;
  throw new UsageError(
    `${shown(directory)} imports an object, which would be destroyed. Remove its import block.`,
  );
}

function toBeCreated(comparison: Comparison, request: SandboxRequest): Promise<string[]> {
  return withScratch(async (scratch) => {
    const plan = await planWith(
      comparison,
      await openSandbox(request, EMPTY_STATE, scratch),
      comparison.old,
    );
    if ("errors" in plan) {
      throw new Error(
        `${shown(request.workspace.directory)} cannot be planned even with the old provider as ${request.address}. ` +
          `It needs values for its variables, and \`init\` if it has modules or other providers.\n\n${plan.errors.join("\n\n")}`,
      );
    }
    requireUsed(plan, request.address);
    const managed = Object.entries(entriesOfPlan(plan)).filter(
      ([, { resource }]) => resource?.mode === "managed",
    );
    // The run ends by destroying everything, so it must own everything.
    const adopted = managed.find(([, { values }]) => values.state !== null);
    if (adopted)
      throw new UsageError(
        `The sandbox imports ${adopted[0]}, which would be destroyed. Remove its import block.`,
      );
    return managed.map(([address]) => address);
  });
}

async function compareRuns(comparison: Comparison, script: Script): Promise<void> {
  const { report, old, current } = comparison;
  const before = await live(comparison, script, old);
  const { name, errors = [] } = before.steps.at(-1) ?? {};
  if (errors.length > 0)
    throw new Error(
      `The sandbox's ${name} fails even with the old provider:\n\n${errors.join("\n\n")}`,
    );
  const after = await live(comparison, script, current, before);
  const failed = after.steps.find((each) => each.errors.length > 0);
  if (failed && failed.name !== "destroy")
    report.note("A create that failed may have left an object that no state holds. Look for it.");
  let found = compareLives(comparison, before, after, new Set());
  const succeeded = ({ steps }: Life) => steps.every((each) => each.errors.length === 0);
  const again =
    found.length > 0 && succeeded(after) && (await live(comparison, script, old, before));
  if (again && !succeeded(again)) {
    report.note(
      "A second run of the old provider failed, so values that always vary count as differences.",
    );
  } else if (again) {
    const varying = varyingKeys(comparison, before, again);
    const unsteady = new Set(
      compareLives(comparison, before, again, varying).map(({ key }) => key),
    );
    found = compareLives(comparison, before, after, varying).filter(
      ({ key }) => !unsteady.has(key),
    );
    const skipped = [...varying, ...unsteady];
    if (skipped.length > 0)
      report.note(`These vary between two runs of the old provider: ${skipped.join(", ")}`);
  }
  for (const { address, text } of found) report.difference(address, text);
  recordCoverage(comparison, before, after);
  if (script.recorder && before.steps.every(({ requests }) => requests.length === 0)) {
    report.difference(
      "requests",
      "could not be compared: the old provider sent none to the URL that --api gave it.",
    );
  }
}
