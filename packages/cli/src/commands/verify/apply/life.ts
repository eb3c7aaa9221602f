// One executable takes the sandbox configuration from nothing to nothing.
import { randomUUID } from "node:crypto";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withScratch } from "../../../files.ts";
import { progress, shown } from "../../../progress.ts";
import {
  type Entry,
  entriesOfPlan,
  entriesOfState,
  type StateJson,
  secretsOfPlan,
} from "../plan-json.ts";
import { type Comparison, planWith, type Side, verifyPlan } from "../plans.ts";
import { resourcesInState, verifyReads } from "../reads.ts";
import { type Errors, openSandbox, type Sandbox, type SandboxRequest } from "../sandbox.ts";
import { verifyImports } from "./imports.ts";
import type { Recorded, Recorder } from "./recorder.ts";

export interface Script {
  readonly request: SandboxRequest;
  /** The folders whose files make each update, in order. */
  readonly updates: readonly string[];
  readonly recorder: Recorder | undefined;
  readonly stopped: AbortSignal;
}

export interface Step {
  /** `create`, the name of an update's folder, or `destroy`. */
  readonly name: string;
  readonly errors: readonly string[];
  /** The state afterwards. */
  readonly objects: Readonly<Record<string, Entry>>;
  readonly requests: readonly Recorded[];
  /** The types that it updated in place. */
  readonly updated: readonly string[];
}

export interface Life {
  /** It ends at the first that fails. */
  readonly steps: readonly Step[];
  /** The addresses that the old provider still finds after the destroy, if it could look. */
  readonly survivors: readonly string[] | undefined;
}

export const EMPTY_STATE = JSON.stringify({
  version: 4,
  serial: 0,
  lineage: "planwright",
  resources: [],
});

/** With `crossChecks`, both providers also read, plan and import what this side has made. */
export function live(
  comparison: Comparison,
  script: Script,
  side: Side,
  crossChecks: boolean,
): Promise<Life> {
  const { request, updates, stopped } = script;
  const { old } = comparison;
  return withScratch(async (scratch) => {
    const sandbox = await openSandbox(request, EMPTY_STATE, scratch);
    const steps: Step[] = [];
    const step = async (name: string, command: string) => {
      stopped.throwIfAborted();
      progress(`Running ${name} with the ${side.label} provider`);
      steps.push(await runStep(comparison, script, sandbox, side, name, command));
      stopped.throwIfAborted();
      return steps.at(-1)?.errors.length === 0;
    };
    try {
      for (const name of ["create", ...updates]) {
        if (name !== "create")
          await cp(join(request.workspace.directory, name), sandbox.directory, { recursive: true });
        if (!(await step(name, "apply"))) return { steps, survivors: undefined };
        if (crossChecks)
          await planWithBoth(comparison, sandbox, `after ${name} by the ${side.label} provider: `);
      }
      if (crossChecks && side === old) {
        await verifyReads(comparison, sandbox);
        await verifyImports(comparison, sandbox, request.variables, steps.at(-1)?.objects ?? {});
      }
      const last = await sandbox.readState();
      if (!(await step("destroy", "destroy"))) return { steps, survivors: undefined };
      const survivors = await sandbox.withState(last, async () => {
        const plan = await planWith(comparison, sandbox, old);
        if ("errors" in plan) return undefined;
        if (crossChecks && side === old)
          await verifyPlan(comparison, sandbox, plan, "once it is gone: ");
        const found = Object.entries(entriesOfPlan(plan)).filter(
          ([, it]) => it.resource?.mode === "managed" && it.values.state,
        );
        if (found.length > 0 && side !== old) await cleanUp(comparison, script, sandbox);
        return found.map(([address]) => address);
      });
      return { steps, survivors };
    } finally {
      await cleanUp(comparison, script, sandbox, side);
    }
  });
}

async function runStep(
  comparison: Comparison,
  { recorder }: Script,
  sandbox: Sandbox,
  side: Side,
  name: string,
  command: string,
): Promise<Step> {
  recorder?.take();
  const { errors, updated } = await sandbox.change(side.executable, command);
  const requests = recorder?.take() ?? [];
  const state = (await sandbox.show(side.executable)) as StateJson;
  for (const each of secretsOfPlan({ prior_state: state })) comparison.report.hide(each);
  return { name, errors, updated, requests, objects: entriesOfState(state) };
}

async function planWithBoth(comparison: Comparison, sandbox: Sandbox, when: string): Promise<void> {
  const before = await planWith(comparison, sandbox, comparison.old);
  if (!("errors" in before)) return verifyPlan(comparison, sandbox, before, when);
  for (const error of before.errors)
    comparison.report.difference("apply", `${when}the old provider cannot plan: ${error}`);
}

/** Destroys what is left, and saves the state of what cannot be. */
async function cleanUp(
  { old, report }: Comparison,
  { request }: Script,
  sandbox: Sandbox,
  maker = old,
): Promise<void> {
  const isEmpty = async () =>
    resourcesInState(await sandbox.readState()).every(
      (it) => it.mode !== "managed" || it.instances.length === 0,
    );
  let failure: Errors | undefined;
  for (const side of new Set([old, maker])) {
    if (await isEmpty()) return;
    progress(`Cleaning up with the ${side.label} provider`);
    failure = await sandbox.change(side.executable, "destroy");
  }
  if (await isEmpty()) return;
  const path = join(request.workspace.directory, `leftovers-${randomUUID().slice(0, 8)}.tfstate`);
  await writeFile(path, await sandbox.readState(), { mode: 0o600 });
  throw new Error(
    report.redact(
      `Some objects could not be destroyed. Their state is in ${shown(path)}: pass it to \`destroy -state\`.\n\n${failure?.errors.join("\n")}`,
    ),
  );
}
