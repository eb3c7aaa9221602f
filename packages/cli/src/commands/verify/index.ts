import { resolve } from "node:path";
import { findCli } from "@planwright/testing/internal";
import { getOwn } from "@planwright/types";
import { defineCommand } from "../../command.ts";
import { EXIT, messageOf, UsageError } from "../../errors.ts";
import { withUnconfigured } from "../../probe/unconfigured.ts";
import { progress, shown } from "../../progress.ts";
import { identify } from "./addresses.ts";
import { verifyEdits } from "./edits.ts";
import { verifyPlans } from "./plans.ts";
import { counted, Report } from "./report.ts";
import { verifySchemas } from "./schemas.ts";
import { readState, type State } from "./state.ts";
import { hideStored, type Providers, verifyUpgrades } from "./upgrades.ts";
import { inspectWorkspace, localStatePath, type Workspace } from "./workspace.ts";

interface Options {
  readonly workspace?: string;
  readonly state?: string;
  readonly cli?: string;
  readonly address?: string;
  readonly var?: string[];
  readonly "var-file"?: string[];
  readonly "no-refresh"?: boolean;
}

export const command = defineCommand({
  description:
    "Compares two provider executables: their schemas, how they read a state, how they plan an edit\n" +
    "of each argument, and their plans for a workspace. It applies nothing, and plans on a copy.",
  arguments: ["OLD", "NEW"],
  options: {
    workspace: { value: "DIR", help: "A directory with a configuration and its state" },
    state: { value: "FILE", help: "The state, if the workspace does not keep it in a local file" },
    cli: { value: "PROGRAM", help: "terraform, tofu or a path (default: the workspace's)" },
    address: { value: "SOURCE", help: "The provider's source address (default: from the state)" },
    var: { value: "NAME=VALUE", multiple: true, help: "Sets a variable; may be repeated" },
    "var-file": { value: "FILE", multiple: true, help: "Loads variables; may be repeated" },
    "no-refresh": { help: "Do not read the remote objects" },
  },
  async run(options, executables) {
    if (options.address !== undefined && !/^([^/\s]+\/){1,2}[\w-]+$/.test(options.address)) {
      throw new UsageError("--address must have the form [HOST/]NAMESPACE/NAME.");
    }
    const forPlans = (["cli", "var", "var-file", "no-refresh"] as const).find((it) => options[it]);
    if (forPlans && options.workspace === undefined) {
      throw new UsageError(`--${forPlans} needs --workspace.`);
    }
    const given = await loadGiven(options);
    const report = new Report();
    try {
      await withUnconfigured(executables[0], (old) =>
        withUnconfigured(executables[1], async (current) => {
          verifySchemas(report, old.schema, current.schema);
          if (given) return verifyState(report, { old, current }, executables, given, options);
          report.note("No state and no configuration were compared. Pass --workspace for that.");
          await verifyEdits(report, { old, current }, []);
        }),
      );
    } catch (error) {
      if (error instanceof Error) error.message = report.redact(error.message);
      throw error;
    } finally {
      for (const section of report.findings()) console.log(`${section}\n`);
    }
    const verdict = report.count === 0 ? "No differences" : counted(report.count, "difference");
    console.log(`${verdict} in ${new Intl.ListFormat("en-GB").format(report.compared)}.`);
    return report.count === 0 ? EXIT.ok : EXIT.differences;
  },
});

interface Given {
  readonly workspace: Workspace | undefined;
  readonly state: State;
}

async function loadGiven({ workspace: directory, state }: Options): Promise<Given | undefined> {
  const workspace = directory === undefined ? undefined : await inspectWorkspace(directory);
  const path = state ?? (workspace && (await localStatePath(workspace)));
  return path === undefined ? undefined : { workspace, state: await readState(resolve(path)) };
}

async function verifyState(
  report: Report,
  providers: Providers,
  [oldExecutable, newExecutable]: readonly [string, string],
  { workspace, state }: Given,
  options: Options,
): Promise<void> {
  const { old, current } = providers;
  for (const each of state.sensitiveOutputs) report.hide(each);
  for (const each of state.instances) {
    for (const { schema } of [old, current]) {
      hideStored(report, each, getOwn(schema.resources, each.type));
    }
  }
  const { address, instances } = identify(
    old.schema,
    state,
    workspace?.locked ?? [],
    options.address,
  );
  progress(`Comparing ${counted(instances.length, "stored object")} of ${address}`);
  if (instances.length === 0) report.note("The state has no object of the old provider's types.");
  await verifyEdits(report, providers, await verifyUpgrades(report, providers, instances));

  if (!workspace?.hasConfiguration) {
    const why = workspace
      ? `${shown(workspace.directory)} has no .tf file`
      : "there is no --workspace";
    return report.note(`No configuration was planned: ${why}.`);
  }
  const cli = chooseCli(report, options.cli, [...workspace.locked, ...state.providers]);
  if (!cli) return;
  const args = [
    ...(options["var-file"] ?? []).map((file) => `-var-file=${resolve(file)}`),
    ...(options.var ?? []).map((assignment) => `-var=${assignment}`),
    ...(options["no-refresh"] ? ["-refresh=false"] : []),
  ];
  await verifyPlans(
    report,
    { cli, workspace, state, address, args },
    { executable: oldExecutable, schema: old.schema },
    { executable: newExecutable, schema: current.schema },
  );
}

function chooseCli(report: Report, wanted: string | undefined, addresses: readonly string[]) {
  const usesTofu = addresses.some((address) => address.startsWith("registry.opentofu.org/"));
  const names = wanted ? [wanted] : usesTofu ? ["tofu"] : ["terraform", "tofu"];
  for (const name of names) {
    try {
      return findCli(name);
    } catch (error) {
      if (wanted) throw new UsageError(`${messageOf(error).split(". ")[0]}, which --cli names.`);
    }
  }
  report.note(
    `No configuration was planned: ${names.join(" or ")} must be on the PATH, or in --cli.`,
  );
  return undefined;
}
