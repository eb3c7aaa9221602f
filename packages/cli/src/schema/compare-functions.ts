import { formatType, typesEqual } from "@planwright/types";
import { compareWording, type Difference, differences } from "./change.ts";
import type { FunctionSchema, Parameter } from "./model.ts";

export function compareFunctions(before: FunctionSchema, after: FunctionSchema): Difference[] {
  const [oldCount, count] = [before.parameters.length, after.parameters.length];
  const [oldResult, result] = [before.returns, after.returns];
  // A call is by position, and a variadic parameter takes over from the ones that were dropped.
  const receivers = before.parameters.map((_, index) => after.parameters[index] ?? after.variadic);
  return [
    ...differences("", [
      [
        oldCount !== count,
        `now has ${count} fixed parameters, not ${oldCount}`,
        count < oldCount && after.variadic ? "compatible" : "breaking",
      ],
      [!before.variadic && !!after.variadic, "is now variadic", "compatible"],
      [!!before.variadic && !after.variadic, "is no longer variadic", "breaking"],
      [
        !typesEqual(oldResult, result),
        `now returns ${formatType(result)}, not ${formatType(oldResult)}`,
        "breaking",
      ],
      [before.summary !== after.summary, "has a new summary", "wording"],
    ]),
    ...compareWording("", before, after),
    ...before.parameters.flatMap((old, index) => compareParameters(old, receivers[index])),
    ...compareParameters(before.variadic, after.variadic),
  ];
}

function compareParameters(before?: Parameter, after?: Parameter): Difference[] {
  if (!before || !after) return [];
  return [
    ...differences(before.name, [
      [
        !typesEqual(before.type, after.type),
        `changed type from ${formatType(before.type)} to ${formatType(after.type)}`,
        after.type.kind === "dynamic" ? "compatible" : "breaking",
      ],
      [!!before.nullable && !after.nullable, "no longer accepts null", "breaking"],
      [!before.nullable && !!after.nullable, "now accepts null", "compatible"],
      [before.name !== after.name, `is now called ${after.name}`, "wording"],
    ]),
    ...compareWording(before.name, before, after),
  ];
}
