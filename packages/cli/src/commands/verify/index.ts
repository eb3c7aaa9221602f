import { defineCommand } from "../../command.ts";
import { EXIT } from "../../errors.ts";
import { withUnconfigured } from "../../probe/unconfigured.ts";
import { likelyVariables, type Variables } from "../../probe/variables.ts";
import { progress, shown } from "../../progress.ts";
import { applyAccepted, readAccepted } from "./accepted.ts";
import { verifyApply } from "./apply/index.ts";
import { verifyDefinition } from "./definitions.ts";
import { verifyGoTests } from "./go-tests.ts";
import { readExamples } from "./hints.ts";
import { checkOptions, chooseCli, OPTIONS, type Options, variableArguments } from "./options.ts";
import type { Comparison } from "./plans.ts";
import { verifyProviderBlock } from "./provider-block.ts";
import { counted, Report } from "./report.ts";
import { verifySchemas } from "./schemas.ts";
import { portStatusOf, type Scope, scopeOf } from "./scope.ts";
import { type Given, loadGiven, verifyState, verifyWorkspace } from "./stored.ts";
import { type Bench, verifyTrials } from "./trials.ts";
import type { Providers, Upgraded } from "./upgrades.ts";

type Executables = readonly [old: string, current: string];

export const command = defineCommand({
  description:
    "Compares the types that NEW has ported with OLD: their schemas, validators, plans and stored\n" +
    "objects. Only --apply and --go-tests create anything.",
  arguments: ["OLD", "NEW"],
  options: OPTIONS,
  async run(options, executables) {
    checkOptions(options);
    const accepted = await readAccepted(options.accepted);
    const report = new Report();
    try {
      const { comparison, given, address } = await compareUnconfigured(
        report,
        executables,
        options,
      );
      if (given) await planWorkspace(comparison, given, address, options);
      else if (options.apply === undefined)
        report.note("No state and no configuration were compared. Pass --workspace for that.");
      if (options.apply !== undefined) await verifyApply(comparison, options.apply, options);
      if (options["go-tests"] !== undefined)
        await verifyGoTests(comparison, options["go-tests"], options);
      applyAccepted(report, accepted);
    } catch (error) {
      if (error instanceof Error) error.message = report.redact(error.message);
      throw error;
    } finally {
      for (const section of report.findings()) console.log(`${section}\n`);
    }
    const verdict = report.count === 0 ? "No differences" : counted(report.count, "difference");
    const totals = new Intl.ListFormat("en-GB").format(report.totals);
    console.log([...report.coverage(), `${verdict}. Compared ${totals}.`].join("\n"));
    return report.count === 0 ? EXIT.ok : EXIT.differences;
  },
});

async function compareUnconfigured(report: Report, executables: Executables, options: Options) {
  const given = await loadGiven(options.workspace, options.state);
  const examples = await readExamples(options.examples ?? []);
  return withBoth(executables, undefined, async (plain) => {
    const { old, current } = plain;
    const scope = scopeOf(old.schema, current.schema, await portStatusOf(current), options.type);
    verifySchemas(report, old.schema, current.schema, scope);
    if (scope.passedThrough > 0) {
      report.note(
        `Skipped ${counted(scope.passedThrough, "type")} that the old provider still serves.`,
      );
    }
    const variables = await likelyVariables(executables[0], old.schema);
    return withBoth(executables, { plain, variables }, async (marked) => {
      const bench = { plain, marked, variables, examples };
      if (scope.ported.length > 0) await verifyProviderBlock(report, bench);
      for (const each of scope.ported) await verifyDefinition(report, old, each);
      const found = given && (await verifyState(report, plain, scope, given, options.address));
      const comparison: Comparison = {
        report,
        scope,
        old: { label: "old", executable: executables[0], schema: old.schema },
        current: { label: "new", executable: executables[1], schema: current.schema },
        inPlace: await tryEachType(report, bench, scope, found?.stored ?? []),
      };
      return { comparison, given, address: found?.address ?? "" };
    });
  });
}

/** Runs both providers, or second processes of them with variables set. */
function withBoth<T>(
  executables: Executables,
  like: { plain: Providers; variables: Variables } | undefined,
  use: (providers: Providers) => Promise<T>,
): Promise<T> {
  const options = (side: keyof Providers) =>
    like && { schema: like.plain[side].schema, variables: like.variables };
  return withUnconfigured(
    executables[0],
    (old) =>
      withUnconfigured(executables[1], (current) => use({ old, current }), options("current")),
    options("old"),
  );
}

async function tryEachType(
  report: Report,
  bench: Bench,
  { ported }: Scope,
  stored: readonly Upgraded[],
) {
  const inPlace = new Map<string, ReadonlySet<string>>();
  let [validations, edits] = [0, 0];
  for (const [index, each] of ported.entries()) {
    progress(`[${index + 1}/${ported.length}] Trying ${each.subject}`);
    const tally = await verifyTrials(report, bench, each, stored);
    validations += tally.validations;
    edits += tally.edits;
    if (each.concept === "resources") inPlace.set(each.name, tally.inPlace);
  }
  report.totals.push(counted(validations, "validation"), counted(edits, "planned edit"));
  return inPlace;
}

async function planWorkspace(
  comparison: Comparison,
  { workspace, state }: Given,
  address: string,
  options: Options,
) {
  const skip = (why: string) => comparison.report.note(`No configuration was planned: ${why}`);
  if (!workspace) return skip("there is no --workspace.");
  if (!workspace.hasConfiguration) return skip(`${shown(workspace.directory)} has no .tf file.`);
  const cli = chooseCli(options, [...workspace.locked, ...state.providers]);
  if (typeof cli !== "string") return skip(cli.missing);
  const variables = variableArguments(options);
  const request = { cli, workspace, address, variables, refresh: !options["no-refresh"] };
  await verifyWorkspace(comparison, request, state);
}
