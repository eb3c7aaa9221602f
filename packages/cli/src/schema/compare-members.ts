import { formatType, typesEqual } from "@planwright/types";
import { compareWording, type Difference, differences, paired } from "./change.ts";
import { type ByName, type Member, type Nested, typeOf } from "./model.ts";

/** A change to the form of a stored value has the impact `state`, which the caller may soften. */
export function compareMembers(
  before: ByName<Member>,
  after: ByName<Member>,
  parent = "",
): Difference[] {
  return paired(before, after).flatMap(([name, old, current]) => {
    const path = parent ? `${parent}.${name}` : name;
    if (!current) return { path, change: "was removed", impact: "breaking" } as const;
    if (old) return compareMember(path, old, current);
    return current.required
      ? ({ path, change: "is new and required", impact: "breaking" } as const)
      : ({ path, change: "is new", impact: "compatible" } as const);
  });
}

function compareMember(path: string, before: Member, after: Member): Difference[] {
  const syntaxChanged = (before.kind === "block") !== (after.kind === "block");
  return [
    ...differences(path, [
      [
        before.kind !== after.kind,
        `changed from ${article(before)} to ${article(after)}`,
        syntaxChanged ? "breaking" : "compatible",
      ],
    ]),
    ...compareFlags(path, before, after),
    ...compareWording(path, before, after),
    ...compareShapes(path, before, after),
  ];
}

function compareFlags(path: string, before: Member, after: Member): Difference[] {
  const gained = (flag: "required" | "computed" | "sensitive" | "writeOnly") =>
    !before[flag] && after[flag] === true;
  const lost: typeof gained = (flag) => before[flag] === true && !after[flag];
  const [couldBeSet, canBeSet] = [before, after].map((m) => Boolean(m.required || m.optional));
  return differences(path, [
    [gained("required"), "is now required", "breaking"],
    [lost("required") && canBeSet === true, "is now optional", "compatible"],
    [couldBeSet === true && !canBeSet, "can no longer be set", "breaking"],
    [!couldBeSet && after.optional === true, "can now be set", "compatible"],
    [gained("computed"), "is now computed", "compatible"],
    [lost("computed"), "is no longer computed, so leaving it unset plans a change", "breaking"],
    [gained("sensitive"), "is now sensitive, so an output that holds it must be too", "breaking"],
    [lost("sensitive"), "is no longer sensitive", "compatible"],
    [gained("writeOnly"), "is now write-only, so references to it give null", "breaking"],
    [lost("writeOnly"), "is no longer write-only, so it refuses ephemeral values", "breaking"],
  ]);
}

function compareShapes(path: string, before: Member, after: Member): Difference[] {
  if (before.kind === "attribute" || after.kind === "attribute") {
    const [old, current] = [typeOf(before), typeOf(after)];
    if (typesEqual(old, current)) return [];
    const change = `changed type from ${formatType(old)} to ${formatType(current)}`;
    return [{ path, change, impact: "state" }];
  }
  const [oldMin, min] = [before.minItems ?? 0, after.minItems ?? 0];
  const [oldMax, max] = [maxItems(before), maxItems(after)];
  const sameNesting = before.nesting === after.nesting;
  return [
    ...differences(path, [
      [!sameNesting, `changed nesting from ${before.nesting} to ${after.nesting}`, "state"],
      // Between none and one, `required` has said it.
      [
        sameNesting && oldMin !== min && Math.max(oldMin, min) > 1,
        `now takes at least ${min}`,
        min > oldMin ? "breaking" : "compatible",
      ],
      [
        sameNesting && oldMax !== max,
        max === Infinity ? "now takes any number" : `now takes at most ${max}`,
        max < oldMax ? "breaking" : "compatible",
      ],
    ]),
    ...compareMembers(before.members, after.members, path),
  ];
}

function maxItems({ nesting, maxItems = Infinity }: Nested): number {
  return nesting === "single" ? 1 : maxItems;
}

function article({ kind }: Member): string {
  return `${kind === "attribute" ? "an" : "a"} ${kind}`;
}
