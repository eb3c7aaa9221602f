import type { Constant, Setting } from "@planwright/provider/internal";
import { attributeOf, fromPlain, isRequired, isSequence } from "@planwright/schema/internal";
import { equals, parseJson, type Value } from "@planwright/types";
import type { Difference } from "../../../schema/change.ts";
import { type Part, partsBelow, type Side } from "./side.ts";

/** Whether existing objects are replaced: for certain, depending on them or on code, or not. */
type Verdict = "would" | "may" | undefined;

/** `change` with `impact`, unless it replaces. */
export function judged(
  path: string,
  change: string,
  verdict: Verdict,
  impact: Difference["impact"],
): Difference {
  return verdict
    ? { path, change: `${change}, which ${verdict} replace existing objects`, impact: "replace" }
    : { path, change, impact };
}

/** What becomes of users who leave an argument out. `old` is undefined for a new one. */
export function compareDefaults(
  old: Part | undefined,
  current: Part,
  before: Side,
  after: Side,
): Difference[] {
  const { path } = current;
  const report = (change: string, verdict: Verdict, impact: Difference["impact"]): Difference[] => [
    judged(path, change, verdict, impact),
  ];
  const [was, is] = [old?.default, current.default];

  if (!old || (before.behavior && !was)) {
    if (!is) return [];
    // Those who had to set it never meet the default.
    if (old && isRequired(old.node)) return report(`now has ${shown(is)}`, undefined, "compatible");
    // The engine takes a null in the state to have been the default, and Go's diff does not.
    if (after.behavior?.legacy) {
      const verdict = atMostMay(replacement(current));
      return old || verdict ? report(`now has ${shown(is)}`, verdict, "breaking") : [];
    }
    if (!old) {
      const needed = "setting" in is && is.setting.needed && is.setting.argument;
      const change = `is new, and required unless the provider block sets ${needed}`;
      return needed ? report(change, undefined, "breaking") : [];
    }
    const recorded = old.node.computed || before.behavior?.legacy;
    const verdict = recorded ? atMostMay(replacement(current)) : undefined;
    return report(`now has ${shown(is)}`, verdict, "breaking");
  }
  if (!was) {
    const change = "forces replacement, and the last release does not record its default";
    const couldHaveHadOne = old.node.computed || after.behavior?.legacy;
    return is && couldHaveHadOne && replacement(current)
      ? report(change, undefined, "unchecked")
      : [];
  }
  if (!is) {
    // A computed argument that is left out keeps its value.
    const verdict = current.node.computed ? undefined : replacement(current);
    const certain = isRequired(current.node) ? undefined : verdict;
    return report(`no longer has ${shown(was)}`, certain, "breaking");
  }
  if ("setting" in was || "setting" in is) {
    const [from, to] = [shown(was), shown(is)];
    if (from !== to)
      return report(`had ${from}, and now has ${to}`, atMostMay(replacement(current)), "breaking");
    const given = "setting" in is ? is.setting.default : undefined;
    return given && "withheld" in given ? report(`has ${to}`, undefined, "unchecked") : [];
  }
  if (!("json" in was && "json" in is)) {
    const [hidden] = [is, was].filter((each) => "withheld" in each);
    return report(`has ${shown(hidden ?? is)}`, undefined, "unchecked");
  }
  if (was.json === is.json) return [];
  const [from, to] = [parsedDefault(old, was.json), parsedDefault(current, is.json)];
  if (from !== undefined && to !== undefined && equals(from, to)) return [];
  const verdict = replacementBetween(current, from ?? null, to ?? null);
  return report(`changed its default from ${was.json} to ${is.json}`, verdict, "breaking");
}

function shown(given: NonNullable<Part["default"]>): string {
  if ("setting" in given) return `the default from ${shownSetting(given.setting)}`;
  if ("json" in given) return `the default ${given.json}`;
  return given.withheld === "secret" ? "a secret default" : "a default from a function";
}

/** Its variables are left to the provider block's own comparison. */
export function shownSetting({ argument, default: given }: Setting): string {
  return `the provider's ${argument}${given ? ` (by default ${shownConstant(given)})` : ""}`;
}

export function shownConstant(given: Constant): string {
  return "json" in given ? given.json : "a secret";
}

/** Undefined for a default of another type, which Go's legacy SDK converts. */
function parsedDefault({ node }: Part, json: string): Value | undefined {
  let fits = true;
  const value = fromPlain(node, parseJson(json), { onMismatch: () => (fits = false) });
  return fits ? value : undefined;
}

/** What a change of `part` does when the user has not configured it. */
export function replacement(part: Part): Verdict {
  if (part.replace === "conditional") return "may";
  if (part.replace === "always") return part.equivalences || part.planCode ? "may" : "would";
  return partsBelow(part).some((each) => each.replace && each.replace !== "configured")
    ? "may"
    : undefined;
}

/** Follows two defaults down to the attributes in which they differ. */
function replacementBetween(part: Part, from: Value, to: Value): Verdict {
  if (part.replace === "always" || part.node.structure.kind !== "object" || isSequence(to))
    return replacement(part);
  const names = part.node.structure.fields.map(({ name }) => name);
  const verdicts = [...part.children.values()].map((child, index) => {
    const [a, b] = [from, to].map((each) => attributeOf(each, names[index] ?? "") ?? null);
    return equals(a ?? null, b ?? null)
      ? undefined
      : replacementBetween(child, a ?? null, b ?? null);
  });
  if (verdicts.includes("would")) return "would";
  return verdicts.includes("may") || part.replace === "conditional" ? "may" : undefined;
}

function atMostMay(verdict: Verdict): Verdict {
  return verdict && "may";
}
