import {
  CommandError,
  createWorkspace,
  type Plan,
  type ProviderSource,
  type Workspace,
} from "@planwright/testing";
import { stringifyJson } from "@planwright/types";
import type { Scenario } from "./scenarios.ts";

export interface Observation {
  /** What happened, in the words of a table cell. */
  readonly text: string;
  /** Whether the change applied, and the next plan was empty. */
  readonly converged: boolean;
}

/** Plans a scenario's change under Terraform, applies it, and plans again. */
export async function observe(scenario: Scenario, provider: ProviderSource): Promise<Observation> {
  const providers = { "example.com/planwright/compare": provider };
  const workspace = await createWorkspace({ cli: "terraform", providers });
  try {
    if (scenario.before) {
      await workspace.write(scenario.before);
      await workspace.apply();
    }
    await workspace.write(scenario.after);
    return await change(workspace);
  } finally {
    await workspace.dispose();
  }
}

async function change(workspace: Workspace): Promise<Observation> {
  const sentences: string[] = [];
  let step = "Plan";
  let converged = false;
  try {
    const plan = await workspace.plan();
    sentences.push(...describe(plan));
    step = "Apply";
    await workspace.apply({ plan });
    const { result } = await workspace.outputs();
    if (result !== undefined) sentences.push(`Gives \`${stringifyJson(result)}\`.`);
    step = "The next plan";
    converged = (await workspace.plan()).empty;
    if (!converged) sentences.push("**The next plan is not empty.**");
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    sentences.push(`**${step} fails:** ${/^Error: (.+)$/m.exec(error.result.output)?.[1]}.`);
  }
  return { text: sentences.join(" "), converged };
}

function describe({ empty, changes }: Plan): string[] {
  if (empty) return ["No changes."];
  return Object.values(changes).map(({ action, unknown }) => {
    const paths = unknown.map((path) => `\`${path}\``).join(", ");
    return `Plans \`${action}\`${paths && `, with ${paths} unknown`}.`;
  });
}
