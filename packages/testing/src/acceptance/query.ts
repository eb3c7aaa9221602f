import { type Json, parseJson } from "@planwright/types";
import { textMatches } from "./command.ts";
import { failOn } from "./expectations.ts";
import { mismatches } from "./match.ts";
import type { QueryCheck } from "./step.ts";
import type { Workspace } from "./workspace.ts";

const queryFile = "planwright.tfquery.hcl";

/** One line of `query -json`. */
interface Event {
  readonly "@message": string;
  readonly diagnostic?: {
    readonly severity: string;
    readonly summary: string;
    readonly detail: string;
  };
  readonly list_start?: { readonly address: string };
  readonly list_resource_found?: {
    readonly address: string;
    readonly display_name: string;
    readonly identity: Json;
    readonly resource_object?: Json;
  };
}

export async function verifyQuery(workspace: Workspace, check: QueryCheck): Promise<void> {
  await workspace.write({ [queryFile]: check.config });
  const result = await workspace
    .run(["query", "-no-color", "-json"])
    .finally(() => workspace.write({ [queryFile]: null }));
  if (result.output.includes('has no command named "query"')) {
    throw new Error("This CLI has no `query` command. It needs Terraform 1.14 or later.");
  }
  const events = result.stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => parseJson(line) as unknown as Event);
  const errors = events.flatMap(({ diagnostic }) =>
    diagnostic?.severity === "error" ? `${diagnostic.summary}: ${diagnostic.detail}` : [],
  );
  const output = [...events.map((event) => event["@message"]), result.stderr].join("\n");
  const failed = result.exitCode !== 0;

  if (check.error === undefined) {
    if (failed) failOn(errors.length > 0 ? errors : [result.stderr], "The query failed", output);
  } else if (!failed || !textMatches(errors.join("\n"), check.error)) {
    failOn(
      [String(check.error), ...errors],
      "The query did not fail with the expected error",
      output,
    );
  }
  const found = resultsIn(events);
  const problems = Object.entries(check.results ?? {}).flatMap(([address, expected]) =>
    found.has(address)
      ? mismatches(found.get(address), expected, address)
      : `${address}: the query has no such block, only [${[...found.keys()].sort().join(", ")}]`,
  );
  failOn(problems, "The query's results are not as expected", output);
}

/** A block that found nothing has an empty array, and one that does not exist has none. */
function resultsIn(events: readonly Event[]): Map<string, Json[]> {
  const results = new Map<string, Json[]>();
  for (const { list_start: start, list_resource_found: found } of events) {
    if (start) results.set(start.address, []);
    if (!found) continue;
    const { address, display_name: displayName, identity, resource_object: values = null } = found;
    results.get(address)?.push({ displayName, identity, values });
  }
  return results;
}
