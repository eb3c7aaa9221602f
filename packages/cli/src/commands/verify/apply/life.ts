// One executable takes the sandbox configuration from nothing to nothing.
import { randomUUID } from "node:crypto";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { getOwn } from "@planwright/types";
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
import { dependentsFirst } from "./order.ts";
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
  /** Those objects as the old provider then reads them. A state alone may only repeat the plan. */
  readonly refreshed?: Readonly<Record<string, Entry>>;
  readonly requests: readonly Recorded[];
  /** The addresses that it updated in place. */
  readonly updated: readonly string[];
}

export interface Life {
  /** It ends at the first that fails. */
  readonly steps: readonly Step[];
  /** For each ported object that the old provider could look for after its delete, whether it found it. */
  readonly survives: ReadonlyMap<string, boolean>;
}

/** One executable at work in its sandbox. */
interface Run {
  readonly comparison: Comparison;
  readonly script: Script;
  readonly sandbox: Sandbox;
  readonly side: Side;
  /** The old provider's first life, unless this is it. */
  readonly model: Life | undefined;
}

export const EMPTY_STATE = JSON.stringify({
  version: 4,
  serial: 0,
  lineage: "planwright",
  resources: [],
});

/** In each executable's first life, both providers also plan what it has made. */
export function live(
  comparison: Comparison,
  script: Script,
  side: Side,
  model?: Life,
): Promise<Life> {
  const { request, updates } = script;
  return withScratch(async (scratch) => {
    const sandbox = await openSandbox(request, EMPTY_STATE, scratch);
    const run: Run = { comparison, script, sandbox, side, model };
    const steps: Step[] = [];
    try {
      for (const name of ["create", ...updates]) {
        if (name !== "create")
          await cp(join(request.workspace.directory, name), sandbox.directory, { recursive: true });
        progress(`Running ${name} with the ${side.label} provider`);
        const step = await runStep(run, name, "apply");
        if (step.errors.length > 0) return { steps: [...steps, step], survives: new Map() };
        steps.push({ ...step, ...(await readBack(run, name)) });
      }
      const objects = steps.at(-1)?.objects ?? {};
      if (!model) {
        await verifyReads(comparison, sandbox);
        await verifyImports(comparison, sandbox, request.variables, objects);
      }
      progress(`Running destroy with the ${side.label} provider`);
      const { step, survives } = await destroy(run, objects);
      return { steps: [...steps, step], survives };
    } finally {
      await cleanUp(run);
    }
  });
}

async function runStep(
  { comparison, script: { recorder, stopped }, sandbox, side }: Run,
  name: string,
  command: string,
  targets?: readonly string[],
): Promise<Step> {
  stopped.throwIfAborted();
  recorder?.take();
  const { errors, updated } = await sandbox.change(side.executable, command, targets);
  const requests = recorder?.take() ?? [];
  stopped.throwIfAborted();
  const state = (await sandbox.show(side.executable)) as StateJson;
  for (const each of secretsOfPlan({ prior_state: state })) comparison.report.hide(each);
  return { name, errors, updated, requests, objects: entriesOfState(state) };
}

async function readBack(
  { comparison, sandbox, side, model }: Run,
  name: string,
): Promise<Pick<Step, "refreshed">> {
  const { report, old } = comparison;
  const when = `after ${name} by the ${side.label} provider: `;
  const plan = await planWith(comparison, sandbox, old);
  if ("errors" in plan) {
    for (const error of plan.errors)
      report.difference("apply", `${when}the old provider cannot plan: ${error}`);
    return {};
  }
  if (!model || side !== old) await verifyPlan(comparison, sandbox, plan, when);
  const managed = Object.entries(entriesOfPlan(plan))
    .filter(([, { resource }]) => resource?.mode === "managed")
    .map(([address, it]) => [
      address,
      { ...it, action: "read", values: { state: it.values.state } },
    ]);
  return { refreshed: Object.fromEntries(managed) };
}

/** Looks for each ported object while those that it depends on are there, since they may take it with them. */
async function destroy(run: Run, objects: Step["objects"]) {
  const { comparison, sandbox } = run;
  const survives = new Map<string, boolean>();
  const requests: Recorded[] = [];
  for (const wave of dependentsFirst(objects, comparison.scope.isPortedResource)) {
    const before = await sandbox.readState();
    const step = await runStep(run, "destroy", "destroy", wave);
    requests.push(...step.requests);
    if (step.errors.length > 0) return { step: { ...step, requests }, survives };
    for (const [address, found] of await sandbox.withState(before, () => lookFor(run, wave)))
      survives.set(address, found);
  }
  const step = await runStep(run, "destroy", "destroy");
  return { step: { ...step, requests: [...requests, ...step.requests] }, survives };
}

/** Whether the old provider still finds each of these deleted objects. It deletes what the port has left. */
async function lookFor(run: Run, addresses: readonly string[]): Promise<[string, boolean][]> {
  const { comparison, sandbox, model } = run;
  const plan = await planWith(comparison, sandbox, comparison.old);
  if ("errors" in plan) return [];
  if (!model) await verifyPlan(comparison, sandbox, plan, "once it is gone: ");
  const entries = entriesOfPlan(plan);
  const isThere = (address: string) => Boolean(getOwn(entries, address)?.values.state);
  const left = addresses.filter((it) => isThere(it) && model?.survives.get(it) === false);
  if (left.length > 0) {
    const { errors } = await sandbox.change(comparison.old.executable, "destroy", left);
    if (errors.length > 0) await cleanUp({ ...run, side: comparison.old });
  }
  return addresses.map((address) => [address, isThere(address)]);
}

/** Destroys what is left, and saves the state of what cannot be. */
async function cleanUp({
  comparison: { old, report },
  script: { request },
  sandbox,
  side: maker,
}: Run): Promise<void> {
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
