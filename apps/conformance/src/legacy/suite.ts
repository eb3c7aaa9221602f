import { buildGo } from "../go.ts";
import { missingFrom } from "../manual.ts";
import type { Suite } from "../suite.ts";
import { describe, differencesOf } from "./compare.ts";
import { evidenceOf } from "./evidence.ts";
import { lifeOf } from "./life.ts";
import { listedNames } from "./listed.ts";
import { randomFrom } from "./random.ts";
import { randomResource } from "./random-schema.ts";
import { askGo, type Reply, type Request, startShim } from "./sides.ts";

const CASES = 500;

/** The table in docs/conformance.md: a row's label, its call, and what counts as identical. */
const TABLE = [
  ["Validate", "validate", "identical"],
  ["Plan: state, replacement and timeouts", "plan", "identical but for what customizeDiff reads"],
  ["Plan: those, and all that `CustomizeDiff` reads", "plan", "identical"],
  ["Apply", "apply", "identical"],
  ["Read", "read", "identical"],
  ["Import", "import", "identical"],
  ["Upgrade", "upgrade", "identical"],
  ["Read a data source", "data source", "identical"],
] as const;

function tableOf(tally: ReadonlyMap<string, number>): string[] {
  const times = (what: string) => (tally.get(what) ?? 0).toLocaleString("en-US");
  return TABLE.map(
    ([label, call, same]) =>
      `| ${label} | ${times(`${call} calls`)} | ${times(`${call} calls, ${same}`)} |`,
  );
}

/** Terraform keeps the prior state when a delete fails and gives none, as Go's does. */
function asSaved({ planned, prior = null }: Request, reply: Reply): Reply {
  const failedDelete = planned === null && reply.errors.length > 0;
  return failedDelete ? { ...reply, state: reply.state ?? prior } : reply;
}

/** Takes random legacy resources through their lives on the shim and on terraform-plugin-sdk v2. */
export const run: Suite = async ({ seed, cases = CASES }) => {
  const oracle = await buildGo(new URL("go/", import.meta.url), "legacy-oracle");
  const subjects = Array.from({ length: cases }, (_, index) => {
    const random = randomFrom(seed, index);
    const resource = randomResource(random);
    return { resource, life: lifeOf(random, resource, index) };
  });
  const shim = await startShim(subjects.map(({ resource }) => resource));
  const differences: string[] = [];
  const tally = new Map<string, number>();
  const count = (what: string) => tally.set(what, (tally.get(what) ?? 0) + 1);

  const judge = async (request: Request, go: Reply): Promise<void> => {
    count(`${request.call} calls`);
    if (go.panic !== undefined) {
      if (go.panic.startsWith("missing field in set")) count("listed: Go panics");
      else differences.push(`case ${request.index}, ${request.call}: Go panics: ${go.panic}`);
      return;
    }
    const ours = await shim.ask(request);
    const found = differencesOf(request, asSaved(request, go), asSaved(request, ours));
    if (found.length === 0) count(`${request.call} calls, identical`);
    if (request.call === "plan" && found.every(({ what }) => what === "answer")) {
      count("plan calls, identical but for what customizeDiff reads");
    }
    const reasons = listedNames(found.map((it) => evidenceOf(request, it, go, ours)));
    for (const reason of new Set(reasons)) if (reason) count(`listed: ${reason}`);
    const unlisted = found[reasons.indexOf(undefined)];
    if (unlisted) differences.push(describe(request, unlisted));
  };

  try {
    let waiting = subjects.map(({ life }) => ({ life, step: life.next() }));
    while (waiting.length > 0) {
      const requests = waiting.map(({ step }) => step.value as Request);
      const replies = await askGo(oracle, requests);
      for (const [at, request] of requests.entries()) await judge(request, replies[at] as Reply);
      waiting = waiting
        .map(({ life }, at) => ({
          life,
          step: replies[at]?.panic ? life.return() : life.next(replies[at] as Reply),
        }))
        .filter(({ step }) => !step.done);
    }
  } finally {
    await shim.close();
  }
  // A new fault can pass for a listed one, but it then lowers a count of identical calls.
  if (seed === 1 && cases === CASES) {
    differences.push(...(await missingFrom("conformance.md", tableOf(tally))));
  }
  const notes = [...tally].sort().map(([what, times]) => `${what}: ${times}`);
  return { cases, differences: differences.sort((a, b) => a.length - b.length), notes };
};
