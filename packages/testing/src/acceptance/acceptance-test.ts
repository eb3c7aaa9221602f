import { existsSync } from "node:fs";
import { join } from "node:path";
import { runStep } from "./run-step.ts";
import type { AcceptanceStep } from "./step.ts";
import { createWorkspace, type Workspace, type WorkspaceOptions } from "./workspace.ts";

/** Options for `acceptanceTest`. */
export interface AcceptanceTestOptions extends WorkspaceOptions {
  readonly steps: readonly AcceptanceStep[];
  /** Runs after the final destroy of a passing test: the place to check that nothing is left. */
  readonly afterDestroy?: () => unknown;
}

/**
 * Runs steps under a real Terraform or OpenTofu, then destroys what they made, whatever happened.
 * It rejects at the first failure, so it works in any test runner.
 *
 * If the destroy fails, the workspace and its state are kept, and the error says where.
 */
export async function acceptanceTest(options: AcceptanceTestOptions): Promise<void> {
  const workspace = await createWorkspace(options);
  let failure: Error | undefined;
  let lastGoodConfig: string | undefined;
  let config: string | undefined;

  for (const [index, step] of options.steps.entries()) {
    try {
      config = step.config ?? config;
      await runStep(workspace, step);
      if (step.error === undefined && !step.planOnly) lastGoodConfig = config;
    } catch (cause) {
      const name = step.name ? ` (${step.name})` : "";
      failure = new Error(`Step ${index + 1}${name} failed. ${messageOf(cause)}`, { cause });
      break;
    }
  }

  try {
    await destroyAll(workspace, lastGoodConfig === config ? undefined : lastGoodConfig);
  } catch (cause) {
    const leak = `Clean-up failed, so resources may remain. Their state is in ${workspace.directory}.`;
    const message = [failure?.message, `${leak} ${messageOf(cause)}`].filter(Boolean).join("\n\n");
    throw new Error(message, { cause: failure?.cause ?? cause });
  }
  await workspace.dispose();
  if (failure) throw failure;
  await options.afterDestroy?.();
}

/** Destroying needs a valid configuration, and a step may have left a wrong one on purpose. */
async function destroyAll(workspace: Workspace, fallbackConfig: string | undefined) {
  if (!(await holdsResources(workspace))) return;
  try {
    await workspace.destroy();
  } catch (error) {
    if (fallbackConfig === undefined) throw error;
    await workspace.write(fallbackConfig);
    await workspace.destroy();
  }
}

async function holdsResources(workspace: Workspace): Promise<boolean> {
  // Only `init` writes this file, for a backend that keeps the state elsewhere.
  if (existsSync(join(workspace.directory, ".terraform", "terraform.tfstate"))) return true;
  if (!existsSync(join(workspace.directory, "terraform.tfstate"))) return false;
  const text = await workspace.read("terraform.tfstate");
  return /"mode":\s*"managed"|"primary":/.test(text);
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
