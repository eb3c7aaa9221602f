import { equals, getOwn } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import type { Comparison } from "../plans.ts";
import type { Life, Step } from "./life.ts";

/** Records which handlers of each ported type both lives have run. */
export function recordCoverage(
  { report, scope, inPlace }: Comparison,
  before: Life,
  after: Life,
): void {
  const done = before.steps.slice(0, after.steps.length);
  const objects = done.flatMap((step) => Object.values(step.objects));
  for (const { concept, name, subject } of scope.ported) {
    if (concept !== "resources") continue;
    const addresses = objects.flatMap(({ resource }) =>
      resource?.mode === "managed" && resource.type === name ? resource.address : [],
    );
    if (addresses.length === 0) {
      report.notCompared(subject, "the sandbox has none", "create", "update", "delete", "import");
      continue;
    }
    const record = (aspect: string, isCompared: boolean, otherwise: string) =>
      isCompared
        ? report.compared(subject, aspect)
        : report.notCompared(subject, otherwise, aspect);
    const isUpdated = done.some(({ updated }) => updated.some((it) => addresses.includes(it)));
    const unchanged = [...(inPlace.get(name) ?? [])].filter(
      (it) => !/\.|^timeouts$/.test(it) && !changesInPlace(done, addresses, it),
    );
    report.compared(subject, "create");
    record("update", isUpdated, "no step of the sandbox updated one in place");
    if (isUpdated && unchanged.length > 0)
      report.notCompared(subject, "no step changes them", `update of ${unchanged.join(" ")}`);
    record(
      "delete",
      addresses.some((it) => before.survives.get(it) === false && after.survives.has(it)),
      "no read showed whether it is gone",
    );
    record(
      "requests",
      done.some(({ requests }) => requests.length > 0),
      "needs --api",
    );
  }
}

function changesInPlace(
  steps: readonly Step[],
  addresses: readonly string[],
  argument: string,
): boolean {
  const valueAfter = (index: number, address: string) =>
    entryOf(getOwn(steps[index]?.objects ?? {}, address)?.values.state ?? null, argument);
  return steps.some(({ updated }, index) =>
    updated.some(
      (it) => addresses.includes(it) && !equals(valueAfter(index - 1, it), valueAfter(index, it)),
    ),
  );
}
