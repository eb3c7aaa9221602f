// The differences that docs/legacy.md lists, named by what Go does. Each is told by its cause and,
// where Go's result follows a rule, by its effect too, so that it hides as little else as it can.
import { isDeepStrictEqual } from "node:util";
import { UNKNOWN_MARKER } from "@planwright/legacy";
import { isWhollyKnown, type Value } from "@planwright/types";
import { couldBecome } from "./core.ts";
import {
  type Evidence,
  hasHoles,
  occurrences,
  only,
  sameBut,
  someField,
  somePart,
  surplus,
} from "./evidence.ts";
import { type FieldSpec, isBlocks } from "./spec.ts";
import { elementsOf, entriesOf, show } from "./values.ts";

type Rules = Readonly<Record<string, (evidence: Evidence) => boolean>>;

const isSetOfBlocks = ({ type, fields }: FieldSpec) => type === "set" && fields !== undefined;

function holdsNoPrimitive(value: Value): boolean {
  return (
    typeof value === "object" &&
    [...elementsOf(value), ...Object.values(entriesOf(value))].every(holdsNoPrimitive)
  );
}

function differsByEmptyStrings({ what, go, shim }: Evidence): boolean {
  return what === "state" && go.replaceAll('""', "null") === shim.replaceAll('""', "null");
}

function sameButZeros(a: Value, b: Value): boolean {
  const spell = (value: Value) => show(value).replace(/""|\b0\b(?!\.)|false|\[\]|<>|\{\}/g, "null");
  return spell(a) === spell(b);
}

/** The prior elements of a nested field, wherever it occurs. */
function partsOf({ field, prior }: Evidence, nested: FieldSpec): Value[] {
  const found: Value[] = [];
  somePart(field, prior, (each, part) => {
    if (each === nested) found.push(...elementsOf(part));
    return false;
  });
  return found;
}

/** Whether some configured block could be either of two prior ones, or the reverse. */
function hasRivals(
  { fields = {} }: FieldSpec,
  config: readonly Value[],
  prior: readonly Value[],
): boolean {
  const fits = config.map((block) => prior.filter((old) => couldBecome(fields, block, old)));
  return fits.some((olds) => olds.length > 1) || new Set(fits.flat()).size < fits.flat().length;
}

/** What `customizeDiff` reads. */
const CUSTOMIZING: Rules = {
  "an unknown reads as known": (it) =>
    it.answers?.shim.known === false &&
    (only(it, "known", "ok", "exists") ||
      (it.answers.go.known === true && !isWhollyKnown(it.config))),

  "an unknown string reads as a marker": (it) => it.go.includes(UNKNOWN_MARKER),

  "equal values have a change": (it) =>
    only(it, "changed", "known") &&
    it.answers?.go.changed === true &&
    isDeepStrictEqual(it.answers.go.old, it.answers.go.new),

  "an absent block has defaults": (it) =>
    somePart(
      it.field,
      it.target,
      ({ type, fields }, part) =>
        type === "list" &&
        elementsOf(part).length === 0 &&
        someField(fields, (field) => field.default !== undefined),
    ),

  "a list in a set has nil elements": (it) =>
    somePart(
      it.field,
      it.target,
      ({ type }, part, inSet) => type === "list" && inSet && elementsOf(part).length > 0,
    ) &&
    (hasHoles(it.answers?.go.get, it.answers?.shim.get, () => true) ||
      surplus(it) < 0 ||
      // A set that also gains a block has as many as before.
      (only(it, "get", "new") && it.go.includes("[null") && !it.shim.includes("[null"))),

  "a suppressed change in a set shows": (it) =>
    only(it, "get", "new", "changed", "known") &&
    somePart(it.field, it.target, ({ suppress }, _, inSet) => inSet && suppress !== undefined),

  "a hash of 0 is taken for an index": (it) =>
    somePart(
      it.field,
      it.prior,
      ({ hashBy }, part) =>
        hashBy !== undefined &&
        elementsOf(part).some((element) => (entriesOf(element)[hashBy] ?? element) === ""),
    ),
};

const PLANNING: Rules = {
  "an unknown is planned as known": (it) =>
    !isWhollyKnown(it.config) &&
    occurrences(show(it.goState), "?") < occurrences(show(it.shimState), "?"),

  "an attribute's set of objects in a block is planned as null": (it) =>
    sameBut(it, (field) => isSetOfBlocks(field) && !isBlocks(field)),

  "forceNew plans what customizeDiff reads": (it) =>
    it.edit === "forceNew" &&
    (it.field.fields !== undefined ||
      it.field.hashBy !== undefined ||
      it.field.suppress !== undefined ||
      !isWhollyKnown(it.config)),

  "a block that holds a set with computed fields is never paired": (it) =>
    it.prior !== null &&
    somePart(
      it.field,
      it.target,
      (field, _, inSet) =>
        inSet && isSetOfBlocks(field) && someField(field.fields, ({ computed }) => !!computed),
    ) &&
    sameBut(it, ({ computed }) => computed === true),

  "setNew loses an empty string": (it) => it.edit === "setNew" && differsByEmptyStrings(it),

  "timeouts alone plan an update": (it) => it.name === "timeouts" && it.oneIsIdle,
};

const ANYWHERE: Rules = {
  "a failed update saves the plan": ({ what, failedUpdate, field, prior, goState, shimState }) =>
    what === "state" &&
    failedUpdate !== undefined &&
    (failedUpdate.written
      ? someField({ field }, ({ type }) => type === "set") || sameButZeros(shimState, goState)
      : sameButZeros(shimState, prior)),
  "an empty string in a list is nil": (it) =>
    only(it, "get", "new") &&
    hasHoles(JSON.parse(it.go), JSON.parse(it.shim), (element) => element === ""),

  "a block with nothing set is lost, or taken for another": (it) =>
    [it.prior, it.config, it.target, it.shimState].some((value) =>
      somePart(
        it.field,
        value,
        (field, part) =>
          (isSetOfBlocks(field) || !!field.asAttribute) && elementsOf(part).some(holdsNoPrimitive),
      ),
    ),

  "an attribute's objects lose what is nested in them": (it) =>
    someField(
      { it: it.field },
      (field) =>
        !!field.asAttribute &&
        someField(
          field.fields,
          ({ type, elem, fields, suppress }) =>
            !!suppress || !!elem || !!fields || (type === "string" && differsByEmptyStrings(it)),
        ),
    ) ||
    (it.edit === "setNew" && someField(it.field.fields, ({ fields }) => fields !== undefined)),

  "elements with one hash are told apart": (it) =>
    it.call === "plan" &&
    somePart(
      it.field,
      it.target,
      ({ hashBy }, part, inSet) =>
        (inSet || it.what === "answer") &&
        hashBy === "self" &&
        ["a", "A"].every((text) => elementsOf(part).includes(text)),
    ),

  "a set's block is paired with the first that fits": (it) =>
    it.call === "plan" &&
    somePart(
      it.field,
      it.config,
      (field, part) =>
        isBlocks(field) &&
        field.type === "set" &&
        hasRivals(field, elementsOf(part), partsOf(it, field)),
    ),

  "a changed set gains a block": (it) =>
    (surplus(it) > 0 ||
      (it.call === "apply" &&
        elementsOf(it.target).length > elementsOf(it.config).length &&
        !it.field.computed)) &&
    someField(
      { it: it.field },
      (set) =>
        isSetOfBlocks(set) &&
        someField(
          set.fields,
          (field) =>
            field.type === "map" ||
            !!field.fields ||
            !!field.computed ||
            !!field.suppress ||
            !!field.lowercase,
        ),
    ),

  "a nested stateFunc's result is not saved": (it) =>
    it.what === "state" && sameBut(it, (field) => field.lowercase === true),

  "a set's element is read after stateFunc": (it) =>
    it.call === "apply" &&
    only(it, "get", "new", "changed") &&
    somePart(it.field, it.target, ({ lowercase }, _, inSet) => inSet && lowercase === true),

  "the value from before stateFunc is that of setNew": (it) =>
    it.call === "apply" &&
    it.field.lowercase === true &&
    it.field.computed === true &&
    (it.answers?.go.new ?? it.target) !== it.config &&
    it.target !== it.prior,
};

function listedAs(evidence: Evidence): string | undefined {
  const planning = evidence.what === "answer" ? CUSTOMIZING : PLANNING;
  const rules = { ...(evidence.call === "plan" && planning), ...ANYWHERE };
  return Object.keys(rules).find((name) => rules[name]?.(evidence));
}

/** For each difference in one call, the name that it is listed by, if any. */
export function listedNames(found: readonly Evidence[]): (string | undefined)[] {
  const names = found.map(listedAs);
  // A difference that alone makes a plan also lets every other field's nulls and zeros through.
  const cause = names.find((name, at) => name !== undefined && found[at]?.what === "state");
  return found.map(
    ({ what, oneIsIdle }, at) => names[at] ?? (oneIsIdle && what !== "answer" ? cause : undefined),
  );
}
