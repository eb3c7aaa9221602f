import {
  bare,
  childAt,
  errorAt,
  forEachChild,
  Holds,
  isBlock,
  isConfigured,
  isNested,
  type SchemaNode,
  sizeOf,
} from "@planwright/schema/internal";
import {
  type Diagnostic,
  equals,
  isUnknown,
  isWhollyKnown,
  type Path,
  setOf,
  type Value,
} from "@planwright/types";

/** Law 8 for a plan: every way in which Terraform would refuse it. No message holds a value. */
export function planProblems(
  root: SchemaNode,
  config: Value,
  prior: Value,
  planned: Value,
): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const report = (path: Path, fault: string, remedy: string): void => {
    problems.push(
      errorAt(
        { root, path },
        "Invalid plan",
        (place) => `The plan for ${place} ${fault}. This is a provider bug. ${remedy}`,
      ),
    );
  };

  const visit = (node: SchemaNode, given: Value, old: Value, proposed: Value, path: Path): void => {
    const [config, prior, planned] = [bare(given), bare(old), bare(proposed)];
    if (node.writeOnly) {
      if (planned !== null)
        report(
          path,
          "is not null, though it is write-only",
          "No modifier may plan a write-only value.",
        );
      return;
    }
    if (node.computed && !isConfigured(node, config)) return;
    if (config === null) {
      if (planned !== null)
        report(
          path,
          "has a value, though the configuration has none",
          "Make the attribute computed, or give it a default.",
        );
      return;
    }
    if (!isNested(node) || isUnknown(config)) {
      if (
        planned === config ||
        equals(planned, config) ||
        (prior !== null && !isBlock(node) && equals(planned, prior))
      )
        return;
      report(
        path,
        "is neither the configured value nor the prior one",
        "A modifier may only choose between those two. To accept another spelling, declare an equivalence.",
      );
      return;
    }
    if (!(node.holds & Holds.writeOnly) && planned === config) return;
    if (!isBlock(node) && path.at(-1)?.kind === "attribute" && prior !== null && planned === prior)
      return;

    if (planned === null || isUnknown(planned)) {
      report(
        path,
        `is ${planned === null ? "null" : "unknown"}, though it is configured`,
        "Change its computed attributes instead.",
      );
    } else if (!sameElements(node, config, planned)) {
      if (isBlock(node) || prior === null || !equals(planned, prior)) {
        report(
          path,
          "does not have the configured elements",
          "No modifier may add, remove or merge elements.",
        );
      }
    } else if (node.structure.kind !== "set") {
      const before = problems.length;
      forEachChild(node, config, (child, value, step) =>
        visit(child, value, childAt(prior, step) ?? null, childAt(planned, step) ?? null, [
          ...path,
          step,
        ]),
      );
      const wholeAttribute = !isBlock(node) && path.at(-1)?.kind === "attribute";
      if (problems.length > before && wholeAttribute && equals(planned, prior))
        problems.length = before;
    }
  };
  visit(root, config, prior, planned, []);
  return problems;
}

function sameElements(node: SchemaNode, config: Value, planned: Value): boolean {
  if (typeof planned !== "object" || planned === null || node.structure.kind === "object")
    return true;
  if (planned.kind === "map") {
    return (
      sizeOf(planned) === sizeOf(config) &&
      Object.keys(planned.entries).every(
        (key) => childAt(config, { kind: "key", key }) !== undefined,
      )
    );
  }
  if (planned.kind !== "set" || !(node.holds & Holds.invention))
    return sizeOf(planned) === sizeOf(config);
  return !isWhollyKnown(config) || sizeOf(setOf(planned.elements)) === sizeOf(config);
}
