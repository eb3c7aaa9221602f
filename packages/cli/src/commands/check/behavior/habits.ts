// The declarations of an API's habits that change what an unchanged configuration plans.
import { isRequired } from "@planwright/schema/internal";
import { type Difference, differences } from "../../../schema/change.ts";
import { judged, shownConstant, shownSetting } from "./defaults.ts";
import { type Part, partsBelow } from "./side.ts";

export function compareHabits(old: Part, current: Part): Difference[] {
  return [compareEquivalences, compareResets, compareMerges, compareKeys, compareNames].flatMap(
    (compare) => compare(old, current),
  );
}

export function missingFrom(has: readonly string[] = [], had: readonly string[] = []): string[] {
  return had.filter((each) => !has.includes(each));
}

function mayReplace(part: Part): "may" | undefined {
  return [part, ...partsBelow(part)].some(({ replace }) => replace) ? "may" : undefined;
}

/** Without its rule, the API's spelling is drift from the user's. */
function compareEquivalences(old: Part, current: Part): Difference[] {
  const { path } = current;
  const lost = missingFrom(current.equivalences, old.equivalences);
  const gained = missingFrom(old.equivalences, current.equivalences);
  const list = (names: string[]) =>
    names.map((name) => (name === "function" ? "an equivalence function" : `${name}()`)).join(", ");
  if (!current.argument || lost.length === 0)
    return differences(path, [[gained.length > 0, `now has ${list(gained)}`, "compatible"]]);
  if (gained.includes("function") || (gained.length > 0 && lost.join() === "function"))
    return [{ path, change: `has ${list(gained)} in place of ${list(lost)}`, impact: "unchecked" }];
  return [judged(path, `no longer has ${list(lost)}`, mayReplace(current), "breaking")];
}

function compareResets(old: Part, current: Part): Difference[] {
  const [was, is] = [old.resetTo, current.resetTo].map((each) => each && shownConstant(each));
  // Those who had to set it have not left it out.
  const impact = isRequired(old.node) ? "compatible" : "breaking";
  return differences(current.path, [
    [!!is && was !== is, `now goes back to ${is} in objects that leave it out`, impact],
    [!!was && !is, "now keeps its value when it is removed", "compatible"],
    [was === is && "withheld" in (current.resetTo ?? {}), "goes back to a secret", "unchecked"],
  ]);
}

function compareMerges(old: Part, current: Part): Difference[] {
  const [was, is] = [old, current].map(
    ({ mergedFrom: it }) => it && `${it.sibling} and ${shownSetting(it.setting)}`,
  );
  if (was === is) return [];
  const change = is ? `is now merged from ${is}` : `is no longer merged from ${was}`;
  return [judged(current.path, change, mayReplace(current), "breaking")];
}

/** Elements that meet other partners look changed. */
function compareKeys(old: Part, current: Part): Difference[] {
  const [was, is] = [old, current].map(({ key }) => key && [...key].sort().join(", "));
  if (was === is) return [];
  const change = is ? `now tells its elements apart by ${is}` : "no longer has a key";
  const onlyInside = current.replace ? undefined : mayReplace(current);
  return [judged(current.path, change, was === undefined ? undefined : onlyInside, "compatible")];
}

/** What the protocol would show, were there no old name, and the provider's variables. */
function compareNames(old: Part, current: Part): Difference[] {
  const { renamed, node } = current;
  const unread = missingFrom(current.environment, old.environment);
  return differences(current.path, [
    [!!renamed && isRequired(node) && !isRequired(old.node), "is now required", "breaking"],
    [
      !!renamed && old.node.computed && !node.computed,
      "is no longer computed, so leaving it unset plans a change",
      "breaking",
    ],
    [unread.length > 0, `is no longer read from ${unread.join(", ")}`, "breaking"],
  ]);
}
