import { dynamicToJson } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import { type Entry, entriesOfState, type StateJson } from "../plan-json.ts";
import { type Comparison, compareEntries, type Side } from "../plans.ts";
import type { Sandbox } from "../sandbox.ts";

/** Has both providers import one object of each ported type by its id, and compares the results. */
export async function verifyImports(
  comparison: Comparison,
  sandbox: Sandbox,
  variables: readonly string[],
  objects: Readonly<Record<string, Entry>>,
): Promise<void> {
  const { report, scope, old, current } = comparison;
  const state = await sandbox.readState();
  for (const { concept, name, subject, status } of scope.ported) {
    const found = Object.entries(objects).find(
      ([, { resource }]) => resource?.mode === "managed" && resource.type === name,
    );
    if (concept !== "resources" || !found || status?.importable === false) continue;
    const [address, { values }] = found;
    const id = dynamicToJson(entryOf(values.state ?? null, "id"));
    const importWith = ({ executable }: Side) =>
      sandbox.withState(state, async (): Promise<Record<string, Entry> | string> => {
        await sandbox.run(executable, ["state", "rm", "-lock=false", address]);
        const flags = ["-no-color", "-input=false", "-lock=false", ...variables];
        const { exitCode, stderr } = await sandbox.run(executable, [
          "import",
          ...flags,
          "--",
          address,
          String(id),
        ]);
        if (exitCode !== 0) return stderr.trim();
        const entry = entriesOfState((await sandbox.show(executable)) as StateJson)[address];
        return entry ? { [address]: entry } : {};
      });
    const before = id === null ? "" : await importWith(old);
    if (typeof before === "string") {
      report.notCompared(subject, "the old provider does not import it by its id", "import");
      continue;
    }
    const after = await importWith(current);
    report.compared(subject, "import");
    if (typeof after === "string") {
      report.difference(address, `import: fails with the new provider: ${after}`);
      continue;
    }
    const differences = compareEntries(comparison, before, after);
    const again = differences.length > 0 ? await importWith(old) : before;
    const unsteady = typeof again === "string" ? [] : compareEntries(comparison, before, again);
    for (const { key, text } of differences) {
      if (!unsteady.some((each) => each.key === key)) report.difference(address, `import: ${text}`);
    }
  }
}
