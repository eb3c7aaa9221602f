import {
  type Diagnostic,
  isUnknown,
  isWhollyKnown,
  type Path,
  type PathStep,
  type Value,
} from "@planwright/types";
import {
  contentsOf,
  elementStep,
  elementsOf,
  entriesOf,
  entryOf,
} from "@planwright/types/internal";
import { toDiagFunc } from "../helpers/validation.ts";
import { parseKey, valueAtKey } from "../values/members.ts";
import { toPlain } from "../values/plain.ts";
import { defaultOf } from "../values/text.ts";
import {
  type BlockField,
  type CollectionField,
  type Field,
  isPrimitive,
  type Options,
} from "./field.ts";

interface Place {
  readonly key: string;
  readonly path: Path;
}

type Problem = readonly [summary: string, detail: string];

/** What Go checks in a configuration beyond the engine's own checks, and when it does. */
export function validateLegacy(root: BlockField, config: Value): Diagnostic[] {
  const found: Diagnostic[] = [];
  const report = ({ path }: Place, [summary, detail]: Problem) => {
    found.push({ severity: "error", summary, detail, path });
  };
  const configured = (key: string): Value => {
    const steps = parseKey(root, key) ?? [];
    const field = steps.at(-1)?.field;
    return field ? present(field, valueAtKey(root, config, steps)) : null;
  };

  const visitField = (field: Field, given: Value, place: Place): void => {
    const { options } = field;
    const value =
      present(field, given) ??
      (isPrimitive(field) && options.defaultFunc ? defaultOf(field) : null);
    const problem =
      choiceProblem(options, place.key, configured) ??
      presenceProblem(options, value, place.key, configured);
    if (problem) report(place, problem);
    else if (value !== null && isWhollyKnown(value)) visitValue(field, value, place);
  };

  const visitValue = (field: Field, value: Value, place: Place): void => {
    const below = (segment: string | number, step: PathStep): Place => ({
      key: place.key === "" ? String(segment) : `${place.key}.${segment}`,
      path: [...place.path, step],
    });
    if (field.kind === "block") {
      for (const [name, child] of Object.entries(field.fields)) {
        visitField(child, entryOf(value, name), below(name, { kind: "attribute", name }));
      }
    } else if (isPrimitive(field) || (field.kind === "map" && field.element.kind !== "block")) {
      const { validateFunc, validateDiagFunc } = field.options;
      const validate = validateFunc ? toDiagFunc(validateFunc, place.key) : validateDiagFunc;
      const verdict = validate?.(toPlain(field, value) as never, place.path) ?? [];
      found.push(...verdict.map((it) => ({ ...it, path: it.path ?? place.path })));
    } else if (field.kind === "map") {
      for (const [key, entry] of Object.entries(entriesOf(value))) {
        if (entry !== null) visitValue(field.element, entry, below(key, { kind: "key", key }));
      }
    } else {
      const problem = sizeProblem(field, elementsOf(value), place.key);
      if (problem) {
        report(place, problem);
        return;
      }
      for (const [index, element] of elementsOf(value).entries()) {
        visitValue(field.element, element, below(index, elementStep(field.kind, index)));
      }
    }
  };

  visitValue(root, config, { key: "", path: [] });
  return found;
}

/** No blocks at all is the same as null. */
function present(field: Field, value: Value): Value {
  const empty =
    "blocks" in field && field.blocks && !isUnknown(value) && contentsOf(value).length === 0;
  return empty ? null : value;
}

function group(key: string, others: readonly string[] = []): string[] {
  return others.length === 0 ? [] : [...new Set([key, ...others])].sort();
}

function choiceProblem(
  options: Options,
  key: string,
  configured: (key: string) => Value,
): Problem | undefined {
  const exactly = group(key, options.exactlyOneOf);
  const given = exactly.filter((it) => configured(it) !== null && isWhollyKnown(configured(it)));
  if (given.length > 1) {
    return [
      "Invalid combination of arguments",
      `Set only one of ${exactly.join(", ")}. Now ${given.join(" and ")} are set.`,
    ];
  }
  for (const keys of [exactly, group(key, options.atLeastOneOf)]) {
    if (keys.length > 0 && keys.every((it) => configured(it) === null)) {
      return ["Missing required argument", `Set one of ${keys.join(", ")}.`];
    }
  }
  return undefined;
}

function presenceProblem(
  options: Options,
  value: Value,
  key: string,
  configured: (key: string) => Value,
): Problem | undefined {
  if (value === null)
    return options.required ? ["Missing required argument", `Set ${key}.`] : undefined;
  if (options.removed) return ["Removed argument", `${key}: ${options.removed}`];
  if (options.computed && !options.optional) {
    return [
      "Value for unconfigurable attribute",
      `The provider decides ${key}. Remove it from the configuration.`,
    ];
  }
  const together = group(key, options.requiredWith);
  if (together.some((it) => configured(it) === null)) {
    return ["Missing required argument", `Set all of ${together.join(", ")}, or none.`];
  }
  const rival = options.conflictsWith?.find(
    (it) => configured(it) !== null && !isUnknown(configured(it)),
  );
  return rival !== undefined && isWhollyKnown(value)
    ? ["Conflicting configuration arguments", `${key} conflicts with ${rival}. Remove one.`]
    : undefined;
}

function sizeProblem(
  { options }: CollectionField,
  elements: readonly Value[],
  key: string,
): Problem | undefined {
  const { minItems = 0, maxItems = 0 } = options;
  if (elements.includes(null)) return ["Null value found in list", `Remove the null from ${key}.`];
  if (maxItems > 0 && elements.length > maxItems) {
    return ["Too many list items", `${key} takes at most ${maxItems}, but has ${elements.length}.`];
  }
  return elements.length < minItems
    ? ["Not enough list items", `${key} needs at least ${minItems}, but has ${elements.length}.`]
    : undefined;
}
