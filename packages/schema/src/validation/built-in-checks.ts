import { type Diagnostic, isDecimal, isWhollyKnown, type Value } from "@planwright/types";
import { numberProblem } from "../convert/numbers.ts";
import { fingerprint, keyFingerprint } from "../equivalence/fingerprint.ts";
import { withNormalSiblings } from "../equivalence/siblings.ts";
import { errorAt, type Site } from "../model/errors.ts";
import { fill } from "../model/fill.ts";
import {
  Holds,
  isBlock,
  isComputedOnly,
  isNested,
  isRequired,
  type SchemaNode,
} from "../model/node.ts";
import { isSequence, sizeOf } from "../model/walk.ts";
import { presenceOf } from "./relations.ts";

const none: readonly Diagnostic[] = [];

/** What the schema itself rules out for one configured value, without looking at its children. */
export function builtInProblems(
  node: SchemaNode,
  value: Value,
  site: Site,
  writeOnlyAllowed: boolean,
): readonly Diagnostic[] {
  const error =
    value === null ? nullProblem(node, site) : valueProblem(node, value, site, writeOnlyAllowed);
  if (error) return [error];
  if (node.deprecation === undefined || presenceOf(node, value) !== "set") return none;
  const subject = site.path.length === 0 ? "This" : undefined;
  const warning = errorAt(
    site,
    "Deprecated",
    (place) => `${subject ?? place} is deprecated. ${node.deprecation}`,
  );
  return [{ ...warning, severity: "warning" }];
}

function nullProblem(node: SchemaNode, site: Site): Diagnostic | undefined {
  if (site.path.at(-1)?.kind !== "attribute") {
    return node.nullable || node.structure.kind === "dynamic"
      ? undefined
      : errorAt(
          site,
          "Null element",
          (place) => `${place} is null. Remove it, or give it a value.`,
        );
  }
  if (!isRequired(node) || node.environment.length > 0) return undefined;
  return errorAt(site, "Missing required value", (place) =>
    isBlock(node)
      ? `The block ${place} is required. Add it.`
      : `${place} is required, so it cannot be null. Give it a value.`,
  );
}

function valueProblem(
  node: SchemaNode,
  value: Value,
  site: Site,
  writeOnlyAllowed: boolean,
): Diagnostic | undefined {
  if (isComputedOnly(node)) {
    return errorAt(
      site,
      "Value cannot be configured",
      (place) => `The provider sets ${place}. Remove it from the configuration.`,
    );
  }
  if (node.writeOnly && !writeOnlyAllowed) {
    return errorAt(
      site,
      "Write-only attribute not supported",
      (place) =>
        `${place} is write-only, and this version would save it in the state. Use Terraform or OpenTofu 1.11 or later, or leave it out.`,
    );
  }
  const problem = contentProblem(node, value);
  return problem === undefined
    ? duplicateProblem(node, value, site)
    : errorAt(site, "Invalid value", (place) => `${place} ${problem}.`);
}

function contentProblem(node: SchemaNode, value: Value): string | undefined {
  const { structure } = node;
  if (structure.kind === "number" && (typeof value === "number" || isDecimal(value))) {
    return numberProblem(structure.numeric, value);
  }
  if (structure.kind === "string" && structure.choices && typeof value === "string") {
    return structure.choices.includes(value)
      ? undefined
      : `must be one of ${structure.choices.map((choice) => JSON.stringify(choice)).join(", ")}`;
  }
  const size = "element" in structure ? sizeOf(value) : undefined;
  if (size === undefined || !("element" in structure)) return undefined;
  const { minItems = 0, maxItems = size } = structure;
  if (size < minItems) return `needs at least ${minItems} of its elements, but has ${size}`;
  // Unknown elements of a set may turn out to be the same one.
  const mayShrink = structure.kind === "set" && !isWhollyKnown(value);
  return size > maxItems && !mayShrink
    ? `takes at most ${maxItems} of its elements, but has ${size}`
    : undefined;
}

function duplicateProblem(node: SchemaNode, value: Value, site: Site): Diagnostic | undefined {
  const { structure } = node;
  if (!("element" in structure) || !isSequence(value)) return undefined;
  const { element, key } = structure;
  const mayMerge =
    structure.kind === "set" &&
    isNested(node) &&
    element.holds & (Holds.computed | Holds.equivalence);
  if (!key && !mayMerge) return undefined;

  const seen = new Map<string, number>();
  for (const [index, configured] of value.elements.entries()) {
    // Elements with one key are one element if their unknown parts turn out the same.
    if (structure.kind === "set" && !isWhollyKnown(configured)) continue;
    const filled = withNormalSiblings(element, fill(element, configured));
    const identity = key
      ? keyFingerprint(element, key, filled)
      : isWhollyKnown(filled)
        ? fingerprint(element, filled)
        : undefined;
    if (identity === undefined) continue;
    const first = seen.get(identity);
    if (first !== undefined) {
      const which = structure.kind === "list" ? `Elements ${first} and ${index}` : "Two elements";
      return errorAt(site, "Duplicate element", (place) =>
        key
          ? `${which} of ${place} have the same ${key.join(" and ")}, which must tell them apart. Change or remove one.`
          : `${which} of ${place} are the same once defaults and equivalent spellings are counted. Remove one.`,
      );
    }
    seen.set(identity, index);
  }
  return undefined;
}
