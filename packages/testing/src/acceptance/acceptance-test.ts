import { existsSync } from "node:fs";
import { join } from "node:path";
import { type OptionNames, requireKnownOptions } from "@planwright/schema/internal";
import { skipRealAccount } from "../account/real-account.ts";
import { runStep } from "./run-step.ts";
import type { AcceptanceStep, ImportCheck, QueryCheck } from "./step.ts";
import { createWorkspace, type Files, type Workspace, type WorkspaceOptions } from "./workspace.ts";

/** Options for `acceptanceTest`. */
export interface AcceptanceTestOptions extends WorkspaceOptions {
  readonly steps: readonly AcceptanceStep[];
  /** The test touches a real account, so it runs only when `TF_ACC` is set. Otherwise it says so, and resolves. */
  readonly realAccount?: boolean;
  /** Runs after the final destroy of a passing test: the place to check that nothing is left. */
  readonly afterDestroy?: () => unknown;
}

const STEP_OPTIONS: OptionNames<AcceptanceStep> = {
  name: true,
  config: true,
  files: true,
  providers: true,
  before: true,
  actions: true,
  planned: true,
  unknown: true,
  replacePaths: true,
  planOnly: true,
  error: true,
  warning: true,
  values: true,
  outputs: true,
  check: true,
  converges: true,
  imports: true,
  query: true,
};

const QUERY_OPTIONS: OptionNames<QueryCheck> = { config: true, results: true, error: true };

const IMPORT_OPTIONS: OptionNames<ImportCheck> = { id: true, identity: true, ignore: true };

const TEST_OPTIONS: OptionNames<AcceptanceTestOptions> = {
  cli: true,
  providers: true,
  mirror: true,
  env: true,
  steps: true,
  realAccount: true,
  afterDestroy: true,
};

/**
 * Runs steps under a real Terraform or OpenTofu, then destroys what they made, whatever happened.
 * It rejects at the first failure, so it works in any test runner.
 *
 * If the destroy fails, the workspace and its state are kept, and the error says where.
 */
export async function acceptanceTest(options: AcceptanceTestOptions): Promise<void> {
  // A misspelt expectation would pass unchecked, and a misspelt `realAccount` would run unasked.
  requireKnownOptions("acceptanceTest", options, TEST_OPTIONS);
  for (const [index, step] of options.steps.entries()) {
    requireKnownOptions(`Step ${index + 1}`, step, STEP_OPTIONS);
    requireKnownOptions(`The query of step ${index + 1}`, step.query ?? {}, QUERY_OPTIONS);
    for (const [address, check] of Array.isArray(step.imports)
      ? []
      : Object.entries(step.imports ?? {}))
      requireKnownOptions(`The import of ${address}`, check, IMPORT_OPTIONS);
  }
  const skipped = options.realAccount && skipRealAccount();
  if (skipped) return console.warn(`An acceptance test did not run. ${skipped}`);

  const workspace = await createWorkspace(options);
  let { providers } = options;
  let failure: Error | undefined;
  let applied = 0;
  let started = 0;

  for (const [index, step] of options.steps.entries()) {
    try {
      started = index + 1;
      providers = step.providers ?? providers;
      await runStep(workspace, step, { providers, env: options.env });
      if (step.error === undefined && !step.planOnly) applied = started;
    } catch (cause) {
      const name = step.name ? ` (${step.name})` : "";
      failure = new Error(`Step ${index + 1}${name} failed. ${messageOf(cause)}`, { cause });
      break;
    }
  }

  try {
    await destroyAll(workspace, { ...options, steps: options.steps.slice(0, started) }, applied);
  } catch (cause) {
    const leak = `Clean-up failed, so resources may remain. Their state is in ${workspace.directory}.`;
    const message = [failure?.message, `${leak} ${messageOf(cause)}`].filter(Boolean).join("\n\n");
    throw new Error(message, { cause: failure?.cause ?? cause });
  }
  await workspace.dispose();
  if (failure) throw failure;
  await options.afterDestroy?.();
}

/**
 * Destroying needs a valid configuration and a provider that reads the state. A step may have left
 * neither, so the second attempt goes back to how the first `applied` steps left things.
 */
async function destroyAll(workspace: Workspace, test: AcceptanceTestOptions, applied: number) {
  if (!(await holdsResources(workspace))) return;
  try {
    await workspace.destroy();
  } catch (error) {
    if (applied === 0 || applied === test.steps.length) throw error;
    const good = test.steps.slice(0, applied);
    const written = Object.keys(configurationOf(test.steps)).map((name) => [name, null]);
    await workspace.write({ ...Object.fromEntries(written), ...configurationOf(good) });
    await workspace.useProviders(
      good.findLast((step) => step.providers)?.providers ?? test.providers,
    );
    await workspace.destroy();
  }
}

/** The files that the steps leave, other than a state file, which has moved on since. */
function configurationOf(steps: readonly AcceptanceStep[]): Files {
  const writes = steps.flatMap(({ config, files = {} }) => [
    ...(config === undefined ? [] : [["main.tf", config] as const]),
    ...Object.entries(files),
  ]);
  return Object.fromEntries(writes.filter(([name]) => !name.endsWith(".tfstate")));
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
