import { mismatches } from "./match.ts";
import type { Plan } from "./plan.ts";
import type { State } from "./state.ts";
import type { AcceptanceStep } from "./step.ts";

export function failOn(problems: readonly string[], heading: string, cliOutput: string): void {
  if (problems.length === 0) return;
  const lines = problems.map((problem) => `  ${problem}`).join("\n");
  throw new Error(`${heading}:\n${lines}\n\n${cliOutput.trim()}`);
}

export function planProblems(step: AcceptanceStep, plan: Plan): string[] {
  const { actions, planned = {}, unknown = {}, replacePaths = {} } = step;
  const named = Object.keys({ ...actions, ...planned, ...unknown, ...replacePaths });
  const problems = named
    .filter((address) => !plan.changes[address])
    .map((address) => `${address}: not in the plan`);

  for (const [address, change] of Object.entries(plan.changes)) {
    const action = actions?.[address] ?? (change.action === "read" ? "read" : "no-op");
    if (actions && action !== change.action) {
      problems.push(`${address}: expected ${action}, planned ${change.action}`);
    }
    if (address in planned) problems.push(...mismatches(change.after, planned[address], address));
    problems.push(
      ...pathProblems(`${address}: unknown values`, change.unknown, unknown[address]),
      ...pathProblems(`${address}: replacement`, change.replacePaths, replacePaths[address]),
    );
  }
  return problems;
}

function pathProblems(subject: string, actual: readonly string[], expected?: readonly string[]) {
  const [found, wanted] = [actual, expected ?? actual].map((paths) => paths.toSorted().join(", "));
  return found === wanted ? [] : [`${subject} expected at [${wanted}], found at [${found}]`];
}

export function stateProblems({ values = {}, outputs = {} }: AcceptanceStep, state: State) {
  return [
    ...Object.entries(values).flatMap(([address, expected]) =>
      mismatches(state.values[address] ?? null, expected, address),
    ),
    // The state leaves out an output that is null.
    ...Object.entries(outputs).flatMap(([name, expected]) =>
      mismatches(state.outputs[name] ?? null, expected, `output.${name}`),
    ),
  ];
}
