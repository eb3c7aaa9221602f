import { OVERRIDES } from "../project/starter.ts";
import { type Outcomes, STEPS } from "./steps.ts";

export function passes(outcomes: Outcomes): boolean {
  return STEPS.every((step) => typeof outcomes[step] === "string");
}

/** A table of each resource's six steps, and what to do about each that failed. */
export function reportOf(results: ReadonlyMap<string, Outcomes>): string {
  const cell = (outcome: Outcomes["create"]) =>
    outcome === undefined ? "" : outcome === "ok" ? "ok" : outcome === "none" ? "-" : "FAILED";
  const rows = [
    ["Resource", ...STEPS],
    ...[...results].map(([name, outcomes]) => [name, ...STEPS.map((step) => cell(outcomes[step]))]),
  ];
  const width = Math.max(...rows.map(([name = ""]) => name.length));
  const table = rows.map(([name = "", ...cells]) =>
    [name.padEnd(width), ...cells.map((each) => each.padEnd(6))].join("  ").trimEnd(),
  );
  const failures = [...results].flatMap(([name, outcomes]) =>
    STEPS.flatMap((step) => {
      const outcome = outcomes[step];
      if (typeof outcome !== "object") return [];
      const remedy =
        outcome.override && `\n  To override, in ${OVERRIDES}:  ${name}: ${outcome.override}`;
      return `\n${name}, ${step}: ${outcome.reason}${remedy}`;
    }),
  );
  const hasGaps = [...results.values()].some((outcomes) =>
    Object.values(outcomes).includes("none"),
  );
  return [
    ...table,
    ...(hasGaps
      ? ["\nA dash means that the step was not tried: no attribute of the example suits it."]
      : []),
    ...failures,
    `\n${[...results.values()].filter(passes).length} of ${results.size} passed.`,
  ].join("\n");
}
