import { isRequired } from "@planwright/schema/internal";
import { type Difference, differences } from "../../../schema/change.ts";
import { compareDefaults, replacement } from "./defaults.ts";
import { compareHabits, missingFrom } from "./habits.ts";
import type { Part, Side } from "./side.ts";

/** Compares every part of the new release with the same part of the last one. */
export function compareAttributes(before: Side, after: Side): Difference[] {
  const visit = (oldParent: Part, parent: Part): Difference[] =>
    [...parent.children].flatMap(([path, current]) => {
      const old = oldParent.children.get(path);
      // A renamed attribute is compared once: by its old name, unless the last release had the new.
      const { from, to = "" } = current.renamed ?? {};
      if (
        oldParent.children.has(to)
          ? path === from
          : path === to && oldParent.children.has(from ?? "")
      )
        return [];
      const defaults = compareDefaults(old, current, before, after);
      // No existing object has anything below a new part.
      if (!old) return [...defaults, ...compareNew(current)];
      const below = visit(old, current);
      if (!before.behavior) return [...defaults, ...below];
      const own = [
        ...compareReplacement(old, current),
        ...compareReading(old, current, before),
        ...compareHabits(old, current),
      ];
      // Children inherit these, and saying so of each would bury the cause.
      const said = new Set(own.map(({ change }) => change));
      const rest = below.filter(({ change }) => !said.has(change));
      return [...defaults, ...own, ...compareChoices(old, current), ...rest];
    });
  return visit(before.root, after.root);
}

function compareNew(current: Part): Difference[] {
  const unrecorded = current.unreadable === true && isRequired(current.node);
  return differences(current.path, [
    [
      unrecorded && replacement(current) !== undefined,
      "is new, required and unreadable, so setting it would replace existing objects",
      "replace",
    ],
    [
      !!current.mergedFrom && !!current.replace,
      "is new and merged from the provider's map, which may replace existing objects",
      "replace",
    ],
    [!!current.renamed && isRequired(current.node), "is new and required", "breaking"],
  ]);
}

const WHEN = {
  always: "when it changes",
  conditional: "under a condition",
  configured: "when it changes while configured",
} as const;

function compareReplacement(old: Part, current: Part): Difference[] {
  if (!old.argument || !current.argument) return [];
  const { replace } = current;
  const changed = old.replace !== replace;
  const stricter = changed && replace !== undefined && old.replace !== "always";
  const leftOut = old.node.optional && !old.default && replacement(current) !== undefined;
  return differences(current.path, [
    [stricter, `now forces replacement ${replace && WHEN[replace]}`, "replace"],
    [
      changed && !stricter,
      replace ? `now forces replacement only ${WHEN[replace]}` : "no longer forces replacement",
      "compatible",
    ],
    [
      leftOut &&
        old.node.computed &&
        !current.node.computed &&
        current.node.optional &&
        !current.default,
      "is no longer computed, which would replace existing objects that leave it unset",
      "replace",
    ],
    [
      leftOut && !old.node.computed && isRequired(current.node),
      "is now required, and setting it would replace existing objects that left it unset",
      "replace",
    ],
  ]);
}

function compareReading(old: Part, current: Part, before: Side): Difference[] {
  const shown = missingFrom(current.unreadableMembers, old.unreadableMembers);
  return differences(current.path, [
    [
      !!old.unreadable && !current.unreadable && !current.node.writeOnly,
      "is no longer unreadable, and only a refresh can show that read returns it",
      "unchecked",
    ],
    [
      shown.length > 0 && !current.unreadable,
      `no longer has ${shown.join(", ")} unreadable, and only a refresh can show that read returns it`,
      "unchecked",
    ],
    [
      !old.unreadable && !!current.unreadable && !before.behavior?.legacy,
      "is now unreadable",
      "compatible",
    ],
  ]);
}

function compareChoices(old: Part, { path, choices, argument }: Part): Difference[] {
  if (!argument || !old.argument) return [];
  const list = (values: readonly string[] = []) => values.map((v) => JSON.stringify(v)).join(", ");
  const [had, has] = [new Set(old.choices), new Set(choices)];
  const removed = choices && old.choices?.filter((each) => !has.has(each));
  const added = old.choices && choices?.filter((each) => !had.has(each));
  return differences(path, [
    [!old.choices && !!choices, `now takes only ${list(choices)}`, "breaking"],
    [!!old.choices && !choices, "now takes any string", "compatible"],
    [!!removed?.length, `no longer takes ${list(removed)}`, "breaking"],
    [!!added?.length, `now also takes ${list(added)}`, "compatible"],
  ]);
}
