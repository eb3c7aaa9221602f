// Holds what the user wrote against what the API shows. Both are JSON under the attributes' own names.
import type { Json } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import {
  at,
  canonical,
  isAbsent,
  isBlank,
  isEqual,
  isObject,
  type JsonObject,
  mapMembers,
} from "../json.ts";
import { looksSecret } from "../names.ts";
import { align, isScalar } from "./align.ts";
import { isMask, isRespelling, loose } from "./spelling.ts";
import { fit, zeroOf } from "./wire.ts";

/** From best to worst. `hidden` is absent or masked, and `extended` a list with more elements. */
const VERDICTS = ["same", "respelled", "hidden", "extended", "different"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Undefined inside a dynamic value. */
type Rules = Field | undefined;

function childOf(field: Rules, key: string): Rules {
  return field?.element ?? field?.children.find(({ name }) => name === key);
}

/** Terraform composes the accents in every key, and an API need not. */
function membersOf(shown: JsonObject): Map<string, Json> {
  return new Map(Object.entries(shown).map(([key, value]) => [key.normalize(), value]));
}

function worst(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "same";
}

/** How `shown` answers `sent`. Members that the API adds to an object do not count. */
export function compare(
  field: Rules,
  sent: Json,
  shown: Json | undefined,
  isSecret = false,
): Verdict {
  if (isAbsent(shown)) return isBlank(sent) ? "same" : "hidden";
  if (field?.unreadable) return "hidden";
  const verdict = comparePresent(field, sent, shown);
  if (verdict !== "different") return verdict;
  // A secret may come back as a hash, or cut short.
  if (isMask(shown) || ((isSecret || field?.sensitive) && isScalar(shown))) return "hidden";
  return field?.respelled ? "respelled" : verdict;
}

function comparePresent(field: Rules, sent: Json, shown: Json): Verdict {
  // In a dynamic value, null leaves the choice to the API.
  if (sent === null || isEqual(sent, shown)) return "same";
  if (isObject(sent) && isObject(shown)) {
    const members = membersOf(shown);
    return worst(
      Object.entries(sent).map(([key, each]) => {
        const child = childOf(field, key);
        // The API shows another variant of the union.
        if (child?.variant && !members.has(key)) return "different";
        return compare(child, each, members.get(key), looksSecret(key));
      }),
    );
  }
  if (Array.isArray(sent) && Array.isArray(shown)) {
    const { partners, added } = align(sent, shown);
    const verdicts = partners.map((partner, index): Verdict => {
      if (partner === undefined) return "different";
      return worst([
        partner === index ? "same" : "respelled",
        compare(field?.element, sent[index] as Json, shown[partner]),
      ]);
    });
    return worst([...verdicts, added.length > 0 ? "extended" : "same"]);
  }
  return (isBlank(sent) && isBlank(shown)) || isRespelling(sent, shown) ? "respelled" : "different";
}

/** The part of `shown` that answers `sent`: only the keys that were sent, and scalars in a fixed order. */
export function answerTo(field: Rules, sent: Json | undefined, shown: Json | undefined): Json {
  if (isAbsent(shown) || field?.unreadable) return null;
  if (isObject(sent) && isObject(shown)) {
    const members = membersOf(shown);
    return mapMembers(sent, (each, key) => answerTo(childOf(field, key), each, members.get(key)));
  }
  if (!Array.isArray(shown)) return shown;
  if (shown.every(isScalar)) return shown.map(canonical).sort();
  const elements = Array.isArray(sent) ? sent : [];
  const { partners, added } = align(elements, shown);
  const answers = [
    ...partners.map((partner, index) =>
      answerTo(field?.element, elements[index], shown[partner ?? -1]),
    ),
    ...added.map((index) => shown[index] as Json),
  ];
  return field?.unordered ? answers : [answers, partners.map((partner) => partner ?? null)];
}

/**
 * `sent` after drift, narrowed to its own keys. With `lenient`, each part that the API only respells
 * or hides stays as the user wrote it, so that the plan shows just what changed.
 */
export function drifted(field: Rules, sent: Json, shown: Json | undefined, lenient: boolean): Json {
  if (field?.unreadable) return sent;
  if (lenient && VERDICTS.indexOf(compare(field, sent, shown)) <= VERDICTS.indexOf("hidden"))
    return sent;
  if (isAbsent(shown)) return field?.mode === "required" && !field.replace ? zeroOf(field) : null;
  if (isObject(sent) && isObject(shown)) {
    const members = membersOf(shown);
    if (field?.children.some(({ name, variant }) => variant && name in sent && !members.has(name)))
      return shown;
    return mapMembers(sent, (each, key) =>
      drifted(childOf(field, key), each, members.get(key), lenient),
    );
  }
  if (!Array.isArray(sent) || !Array.isArray(shown)) return shown;
  const sentFor = new Map(
    align(sent, shown).partners.map((partner, index) => [partner, sent[index] as Json]),
  );
  return shown.map((each, index) => {
    const partner = sentFor.get(index);
    return partner === undefined ? each : drifted(field?.element, partner, each, lenient);
  });
}

/** A configured value, with each computed member that `value` lacks taken from `shown`. */
export function withComputed(field: Field, value: Json, shown: Json | undefined): Json {
  const { element, children } = field;
  if (element && Array.isArray(value)) {
    const elements = Array.isArray(shown) ? shown : [];
    const { partners } = align(value, elements);
    return value.map((each, index) => withComputed(element, each, elements[partners[index] ?? -1]));
  }
  if (field.type === "dynamic" || !isObject(value)) return value;
  if (element)
    return mapMembers(value, (each, key) => withComputed(element, each, at(shown, [key])));
  return Object.fromEntries(
    children.map((child) => {
      const [own, theirs] = [at(value, [child.name]), at(shown, [child.name])];
      const isOpen = child.mode === "computed" && own === undefined;
      return [child.name, isOpen ? fit(child, theirs) : withComputed(child, own ?? null, theirs)];
    }),
  );
}

/** Whether `shown` still has a list's element, or an object's member, that `prior` had and `next` lacks. */
export function leftover(
  prior: Json | undefined,
  next: Json,
  shown: Json | undefined,
): "element" | "member" | undefined {
  if (Array.isArray(prior) && Array.isArray(next) && Array.isArray(shown)) {
    if (!prior.every(isScalar))
      return prior.length > next.length && shown.length >= prior.length ? "element" : undefined;
    const [wanted, there] = [next, shown].map((list) => new Set(list.map(loose)));
    return prior.map(loose).some((each) => !wanted?.has(each) && there?.has(each))
      ? "element"
      : undefined;
  }
  if (!isObject(prior) || !isObject(next)) return undefined;
  const found = Object.entries(prior).map(([key, old]) => {
    if (Object.hasOwn(next, key)) return leftover(old, next[key] as Json, at(shown, [key]));
    return !isBlank(old) && compare(undefined, old, at(shown, [key])) === "same"
      ? "member"
      : undefined;
  });
  return found.find((kind) => kind === "element") ?? found.find(Boolean);
}

/** `next`, with null or `[]` for each member that `prior` had, as an API that merges needs. Both are in wire form. */
export function withRemovals(prior: Json | undefined, next: Json): Json {
  if (!isObject(prior) || !isObject(next)) return next;
  return {
    ...mapMembers(prior, (each) => (Array.isArray(each) ? [] : null)),
    ...mapMembers(next, (each, key) => withRemovals(at(prior, [key]), each)),
  };
}
