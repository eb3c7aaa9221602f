import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Workspace } from "@planwright/testing";
import { resourceTypes, scenes } from "./scenes.ts";

/** The CLI's own output, from the line that `start` finds to the one before `end`. */
function show(output: string, start: RegExp, end?: RegExp): void {
  const rest = output.slice(Math.max(0, output.search(start)));
  const length = end ? rest.search(end) : -1;
  console.log((length < 0 ? rest : rest.slice(0, length)).trimEnd());
}

function example(type: string): Promise<string> {
  return readFile(
    new URL(`../examples/resources/sample_${type}/resource.tf`, import.meta.url),
    "utf8",
  );
}

/** Creates, updates, refreshes and destroys. It throws if a plan is not the one that it narrates. */
export async function tellStory(
  workspace: Workspace,
  apiUrl: string,
  signal: AbortSignal,
): Promise<void> {
  const narrate = (line: string): void => {
    signal.throwIfAborted();
    console.log(`\n==> ${line}\n`);
  };
  let config = (await Promise.all(resourceTypes.map(example))).join("\n");
  narrate("Create everything in this configuration.");
  console.log(config);
  await workspace.write({ "main.tf": config, "public/index.html": "<h1>Hello</h1>\n" });
  show((await workspace.apply()).output, /^Plan:/m);

  for (const { narration, address, action, replace = [], files } of scenes) {
    narrate(narration);
    for (const [before, after] of replace) {
      assert(config.includes(before), `The examples lack ${before}.`);
      config = config.replace(before, after);
    }
    await workspace.write({ ...files, "main.tf": config });
    const plan = await workspace.plan({ args: [`-target=${address}`] });
    show(plan.output, /^( {2}# sample_|No changes)/m, /^Warning:/m);
    assert.equal(plan.changes[address]?.action, action, `The plan for ${address} is wrong.`);
  }

  narrate("Apply all of those edits.");
  show((await workspace.apply()).output, /^Plan:/m);
  narrate("The next plan is empty.");
  const next = await workspace.plan();
  show(next.output, /^No changes/m);
  assert(next.empty, "The plan after apply is not empty.");

  narrate("Someone renames the tour through the API. A refresh finds that.");
  const tour = next.changes["sample_tour.magic"]?.before;
  const body = JSON.stringify({ ...tour, name: "alice" });
  assert((await fetch(`${apiUrl}/tours/${tour?.id}`, { method: "PUT", body })).ok);
  show((await workspace.apply({ args: ["-refresh-only"] })).output, /^Note: Objects have changed/m);
  assert.equal((await workspace.state()).values["sample_tour.magic"]?.name, "alice");

  narrate("Destroy everything.");
  show((await workspace.destroy()).output, /^Plan:/m);
}
