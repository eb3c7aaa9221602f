import {
  bare,
  childrenOf,
  elementOf,
  Holds,
  isMapping,
  isNested,
  isProvisional,
  mapChildren,
  objectOf,
  originOf,
  provisional,
  type SchemaNode,
} from "@planwright/schema/internal";
import { unknown, type Value } from "@planwright/types";
import { applyModifier } from "./apply-modifier.ts";
import { pairWithPrior } from "./pair-with-prior.ts";
import { type Place, placeBelow, respell } from "./place.ts";
import type { Run } from "./run.ts";

const work = Holds.modifier | Holds.equivalence;

type Eventually<T> = T | Promise<T>;

/**
 * Laws 1 to 4 for one filled value: children first, then its own modifiers. It returns a promise
 * only where an author's code runs, since a big set has tens of thousands of values.
 */
export function modify(place: Place, filled: Value, run: Run): Eventually<Value> {
  const { node } = place;
  let value = isNested(node) ? modifyNested(place, filled, run) : respell(place, filled, run);
  for (const modifier of node.modifiers) {
    value = then(value, (planned) => applyModifier(modifier, place, planned, run));
  }
  return value;
}

function then<T, Next>(
  value: Eventually<T>,
  next: (value: T) => Eventually<Next>,
): Eventually<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

function modifyNested(place: Place, filled: Value, run: Run): Eventually<Value> {
  const { node, prior, path } = place;
  if (!isProvisional(filled)) return modifyChildren(place, filled, run);

  if (bare(prior) !== null && keepsShape(node)) {
    run.notebook?.note(path, "kept", "useStateForUnknown keeps its shape");
    return modifyChildren(place, shapeOf(node, prior), run, true);
  }
  if (node.structure.kind !== "object") return filled;
  return then(
    modifyChildren(
      place,
      objectOf(node, () => provisional),
      run,
    ),
    (object) => {
      const origins = isMapping(object) ? Object.values(object.entries).map(originOf) : [];
      if (origins.includes(undefined)) return object;
      return origins.every((origin) => origin === "provisional") ? provisional : unknown();
    },
  );
}

function keepsShape(node: SchemaNode): boolean {
  return node.modifiers.some(
    (modifier) => typeof modifier !== "function" && modifier.kind === "keep",
  );
}

function shapeOf(node: SchemaNode, prior: Value): Value {
  if (prior === null) return null;
  return elementOf(node) ? mapChildren(node, prior, shapeOf) : objectOf(node, () => provisional);
}

/** `inPriorOrder` says that the elements were made from the prior's, so each is its own partner. */
function modifyChildren(
  place: Place,
  value: Value,
  run: Run,
  inPriorOrder = false,
): Eventually<Value> {
  const children = childrenOf(place.node, value);
  if (!children.some(({ node }) => node.holds & work)) return value;
  const pairing = inPriorOrder ? undefined : pairWithPrior(place.node, value, place.prior);
  const results: Value[] = [];

  const proceed = (): Eventually<Value> => {
    for (let child = children[results.length]; child; child = children[results.length]) {
      const result =
        child.node.holds & work
          ? modify(placeBelow(place, child.node, child.step, pairing), child.value, run)
          : child.value;
      if (result instanceof Promise) {
        return result.then((finished) => {
          results.push(finished);
          return proceed();
        });
      }
      results.push(result);
    }
    let next = 0;
    return mapChildren(place.node, value, () => results[next++] ?? null);
  };
  return proceed();
}
