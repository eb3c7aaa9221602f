// Law 8: a plan is held against Terraform's own rules. `result/check.ts` does the same for a result.

import {
  childAt,
  errorAt,
  forEachChild,
  Holds,
  isBlock,
  isConfigured,
  isMapping,
  isNested,
  isSequence,
  type SchemaNode,
  sizeOf,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import {
  type Diagnostic,
  equals,
  getOwn,
  isUnknown,
  isWhollyKnown,
  type Path,
  setOf,
  type Value,
} from "@planwright/types";
import { isRetypedNull } from "../compare/matches-dynamic.ts";

/** Each way to break Terraform's rules for a plan: what is wrong, and the remedy. */
const faults = {
  writeOnly: ["is not null, though it is write-only", "No modifier may plan a write-only value."],
  unconfigured: [
    "has a value, though the configuration has none",
    "Make the attribute computed, or give it a default.",
  ],
  invented: [
    "is neither the configured value nor the prior one",
    "A modifier may only choose between those two. To accept another spelling, declare an equivalence.",
  ],
  retyped: ["is a null of another type than the configured null", "Plan the configured one."],
  null: ["is null, though it is configured", "Change its computed attributes instead."],
  unknown: ["is unknown, though it is configured", "Change its computed attributes instead."],
  elements: [
    "does not have the configured elements",
    "No modifier may add, remove or merge elements.",
  ],
} as const;

type Fault = keyof typeof faults;

/** Law 8 for a plan: every way in which Terraform would refuse it. No message holds a value. */
export function planProblems(
  root: SchemaNode,
  config: Value,
  prior: Value,
  planned: Value,
): Diagnostic[] {
  const found: { path: Path; fault: Fault }[] = [];

  const visit = (node: SchemaNode, given: Value, old: Value, proposed: Value, path: Path): void => {
    const [config, prior, planned] = [
      unwrapNullOrUnknown(given),
      unwrapNullOrUnknown(old),
      unwrapNullOrUnknown(proposed),
    ];
    if (isRetypedNull(node, given, proposed)) found.push({ path, fault: "retyped" });
    if (planned === config && !(node.holds & Holds.writeOnly)) return;
    const before = found.length;
    const fault = faultIn(node, config, planned);
    if (fault) found.push({ path, fault });
    else if (hasCheckedChildren(node, config)) {
      forEachChild(node, config, (child, value, step) => {
        const [oldChild, plannedChild] = [childAt(prior, step), childAt(planned, step)];
        visit(child, value, oldChild ?? null, plannedChild ?? null, [...path, step]);
      });
    }
    // A configured attribute may keep its prior value, but only as a whole.
    const mayKeep =
      path.at(-1)?.kind === "attribute" && !isBlock(node) && config !== null && prior !== null;
    if (found.length > before && mayKeep && equals(planned, prior)) found.length = before;
  };
  visit(root, config, prior, planned, []);

  return found.map(({ path, fault }) => {
    const [wrong, remedy] = faults[fault];
    const detail = (place: string) =>
      `The plan for ${place} ${wrong}. This is a provider bug. ${remedy}`;
    return errorAt({ root, path }, "Invalid plan", detail);
  });
}

function faultIn(node: SchemaNode, config: Value, planned: Value): Fault | undefined {
  if (node.writeOnly) return planned === null ? undefined : "writeOnly";
  if (node.computed && !isConfigured(node, config)) return undefined;
  if (config === null) return planned === null ? undefined : "unconfigured";
  if (!isNested(node) || isUnknown(config)) return equals(planned, config) ? undefined : "invented";
  if (planned === null) return "null";
  if (isUnknown(planned)) return "unknown";
  return sameElements(node, config, planned) ? undefined : "elements";
}

/** Terraform looks neither inside a set nor inside what the provider decides. */
function hasCheckedChildren(node: SchemaNode, config: Value): boolean {
  return (
    isNested(node) && node.structure.kind !== "set" && !node.writeOnly && isConfigured(node, config)
  );
}

function sameElements(node: SchemaNode, config: Value, planned: Value): boolean {
  if (node.structure.kind === "object") return true;
  if (isMapping(planned) && isMapping(config)) {
    const keys = Object.keys(planned.entries);
    return (
      keys.length === sizeOf(config) &&
      keys.every((key) => getOwn(config.entries, key) !== undefined)
    );
  }
  if (node.structure.kind === "set" && node.holds & Holds.invention && isSequence(planned)) {
    // Elements that a modifier has made equal will reach Terraform as one.
    return !isWhollyKnown(config) || sizeOf(setOf(planned.elements)) === sizeOf(config);
  }
  return sizeOf(planned) === sizeOf(config);
}
