import { CommandError, textMatches } from "./command.ts";
import type { LaunchOptions } from "./equivalence.ts";
import { failOn, planProblems, stateProblems } from "./expectations.ts";
import { verifyImports } from "./imports.ts";
import type { Plan } from "./plan.ts";
import { verifyQuery } from "./query.ts";
import type { AcceptanceStep } from "./step.ts";
import { isEmptyPlan, type Workspace } from "./workspace.ts";

/** Each launch of the CLI is slow, so the plan and the state are read only for a step that asks. */
export async function runStep(
  workspace: Workspace,
  step: AcceptanceStep,
  launch: LaunchOptions,
): Promise<void> {
  if (step.providers) await workspace.useProviders(step.providers);
  if (step.config !== undefined) await workspace.write(step.config);
  if (step.files) await workspace.write(step.files);
  await step.before?.({ workspace });

  const { plan, output } = await planAndApply(workspace, step);
  if (step.warning !== undefined && !printed(output, step.warning)) {
    failOn([String(step.warning)], "The CLI did not print the expected warning", output);
  }

  const state =
    step.values || step.outputs || step.check || step.imports ? await workspace.state() : undefined;
  if (state) failOn(stateProblems(step, state), "The state is not as expected", output);
  if (step.error === undefined && !step.planOnly) await checkNextPlan(workspace, step);
  if (state && step.imports) await verifyImports(workspace, step.imports, state, launch);
  if (step.query) await verifyQuery(workspace, step.query);
  if (state) await step.check?.({ workspace, plan, state });
}

function printed(output: string, pattern: string | RegExp): boolean {
  return textMatches(output, pattern) || textMatches(output.replace(/\s+/g, " "), pattern);
}

async function planAndApply(workspace: Workspace, step: AcceptanceStep) {
  const expectsPlan = step.actions || step.planned || step.unknown || step.replacePaths;
  let plan: Plan | undefined;
  let output = "";
  try {
    if (expectsPlan || step.planOnly || step.check) {
      plan = await workspace.plan();
      output = plan.output;
      failOn(planProblems(step, plan), "The plan is not as expected", output);
    }
    if (!step.planOnly) output += (await workspace.apply({ plan })).output;
  } catch (error) {
    // A step that describes its plan expects the error from apply.
    if (step.error === undefined || !(error instanceof CommandError) || (expectsPlan && !plan)) {
      throw error;
    }
    output += error.result.output;
    // Only errors go to stderr. The plan on stdout repeats the configuration, which could match.
    if (!printed(error.result.stderr, step.error)) {
      failOn([String(step.error)], "The CLI failed, but not with the expected error", output);
    }
    return { plan, output };
  }
  if (step.error !== undefined) {
    failOn([String(step.error)], "The CLI succeeded, but this error was expected", output);
  }
  return { plan, output };
}

async function checkNextPlan(workspace: Workspace, { converges = true }: AcceptanceStep) {
  const result = await workspace.run(["plan", "-no-color", "-detailed-exitcode"]);
  if (isEmptyPlan(result) === converges) return;
  const problem = converges ? "is not empty" : "is empty, although `converges` is false";
  throw new Error(`The plan after apply ${problem}:\n\n${result.output.trim()}`);
}
