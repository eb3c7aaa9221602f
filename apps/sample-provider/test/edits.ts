import { startSampleApi } from "@planwright/sample-api";
import { acceptanceTest, type Files, type ResourceChange } from "@planwright/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { builtProviders, clis } from "./support.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests reach into the CLI's JSON freely.
type Values = Record<string, any>;

/** What became of one resource. */
export interface Outcome {
  /** The plan that created it, and the state after that. */
  creation: ResourceChange;
  before: Values;
  /** The plan for the edit, and the state after that. */
  change: ResourceChange;
  after: Values;
  /** The bodies that the API got for it with a PUT. */
  updates: Values[];
}

/** A resource that is created from one body, and then given another. */
export interface Edit {
  name: string;
  type: string;
  from: string;
  /** Without it, the configuration stays. */
  to?: string;
  action: ResourceChange["action"];
  /** All that is unknown in the edit's plan. */
  unknown?: string[];
  replacePaths?: string[];
  /** A second resource with the same body adopts it by import, and must plan no change. */
  importable?: boolean;
  check?: (outcome: Outcome) => void;
}

/** In an edit's body: unknown in the edit's plan, and then `value`. */
export function later(value: string) {
  return `[${value}, terraform_data.later.id][length(terraform_data.later.id) * 0]`;
}

/**
 * One test for each edit, under each CLI. Starting a CLI is what takes the time, so all the edits
 * share its runs. The plan after each apply must be empty.
 */
export function testEdits(edits: Edit[], files: { from?: Files; to?: Files } = {}) {
  describe.each(clis)("%s", (cli) => {
    let outcomes: Outcome[];
    let imports: Record<string, ResourceChange>;
    beforeAll(async () => {
      ({ outcomes, imports } = await run(cli, edits, files));
    });

    for (const [index, edit] of edits.entries()) {
      test(edit.name, () => {
        const outcome = outcomes[index];
        expect(outcome.change.action).toBe(edit.action);
        if (edit.unknown) expect(outcome.change.unknown).toEqual(edit.unknown.toSorted());
        if (edit.replacePaths) expect(outcome.change.replacePaths).toEqual(edit.replacePaths);
        if (edit.importable) {
          const adopted = imports[`${edit.type}.copy${index}`];
          expect(adopted).toMatchObject({ importing: true, action: "no-op" });
        }
        edit.check?.(outcome);
      });
    }
  });
}

async function run(cli: (typeof clis)[number], edits: Edit[], files: { from?: Files; to?: Files }) {
  const resources = (body: (edit: Edit) => string) =>
    edits
      .map((edit, index) => `resource "${edit.type}" "r${index}" {\n${body(edit)}\n}\n`)
      .join("");
  const latest = (edit: Edit) => edit.to ?? edit.from;
  const edited = `${resources(latest)}resource "terraform_data" "later" {}\n`;
  const copies = edits.map((edit, index) =>
    edit.importable
      ? `import {\n to = ${edit.type}.copy${index}\n id = ${edit.type}.r${index}.id\n}
         resource "${edit.type}" "copy${index}" {\n${latest(edit)}\n}\n`
      : "",
  );

  const seen: { changes: Record<string, ResourceChange>; values: Record<string, Values> }[] = [];
  const check = ({ plan, state }) => seen.push({ changes: plan.changes, values: state.values });
  const api = await startSampleApi();
  try {
    await acceptanceTest({
      cli,
      providers: builtProviders(),
      env: { SAMPLE_ENDPOINT: api.url },
      steps: [
        { name: "create", config: resources((edit) => edit.from), files: files.from, check },
        { name: "edit", config: edited, files: files.to, check },
        { name: "import", config: edited + copies.join(""), planOnly: true, check },
      ],
    });
    const requests = await (await fetch(`${api.url}/_test/requests`)).json();
    const outcomes = edits.map(({ type }, index): Outcome => {
      const address = `${type}.r${index}`;
      const [before, after] = [seen[0].values[address], seen[1].values[address]];
      const updates = requests
        .filter(({ method, path }) => method === "PUT" && path.endsWith(`/${before.id}`))
        .map(({ body }) => body);
      return {
        creation: seen[0].changes[address],
        change: seen[1].changes[address],
        before,
        after,
        updates,
      };
    });
    return { outcomes, imports: seen[2].changes };
  } finally {
    await api.close();
  }
}
