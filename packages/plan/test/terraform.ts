import { equals, isWhollyKnown, type Value, valueAt } from "@planwright/types";
import type { Plan } from "../src/index.ts";

/** The action that Terraform makes of a plan. It drops each path whose value stays the same. */
export function actionOf({ planned, requiresReplace }: Plan, prior: Value) {
  if (prior === null) return "create";
  if (planned === null) return "delete";
  const differ = (a: Value, b: Value) => !isWhollyKnown(a) || !equals(a, b);
  const replacing = requiresReplace.filter((path) => {
    const [before, after] = [valueAt(prior, path), valueAt(planned, path)];
    if (
      (before === undefined && after === undefined) ||
      path.some(({ kind }) => kind === "element")
    ) {
      throw new Error("Terraform cannot follow a path that requires replacement");
    }
    return differ(after ?? null, before ?? null);
  });
  if (replacing.length > 0) return "replace";
  return differ(planned, prior) ? "update" : "no-op";
}
