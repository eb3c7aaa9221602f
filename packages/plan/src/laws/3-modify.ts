// Law 3: modifiers run bottom-up, so that a parent sees finished children.

import {
  type Child,
  childrenOf,
  Holds,
  isNested,
  isProvisional,
  mapChildren,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { Pairing } from "./1-pair.ts";
import type { Opened } from "./4-computed-objects.ts";
import type { PlanContext } from "./context.ts";
import { type Cursor, cursorBelow } from "./cursor.ts";
import { applyModifier } from "./modifiers.ts";

/** What the other laws do at each value of the walk. */
export interface WalkSteps {
  readonly pair: (node: SchemaNode, planned: Value, prior: Value) => Pairing;
  readonly respell: (cursor: Cursor, value: Value, planning: PlanContext) => Value;
  readonly openComputedObject: (cursor: Cursor, planning: PlanContext) => Opened | undefined;
}

type Eventually<T> = T | Promise<T>;

const hasWork = Holds.modifier | Holds.equivalence;

/**
 * Post-order walk of a filled value: its children in declared order, then its own modifiers.
 *
 * It returns a promise only where an author's code runs, since a big set has tens of thousands of
 * values. The plan of a destroy is null, and runs no modifier.
 */
export function modify(
  top: Cursor,
  plan: Value,
  steps: WalkSteps,
  planning: PlanContext,
): Eventually<Value> {
  const visit = (cursor: Cursor, filled: Value): Eventually<Value> => {
    const { node } = cursor;
    let value = then(isNested(node) ? visitNested(cursor, filled) : filled, (planned) =>
      steps.respell(cursor, planned, planning),
    );
    for (const modifier of node.modifiers) {
      value = then(value, (planned) => applyModifier(modifier, cursor, planned, planning));
    }
    return value;
  };

  const visitNested = (cursor: Cursor, filled: Value): Eventually<Value> => {
    if (!isProvisional(filled)) return visitChildren(cursor, filled, true);
    const opened = steps.openComputedObject(cursor, planning);
    // What was opened has the prior's shape, so each element is its own partner.
    return opened ? then(visitChildren(cursor, opened.value, false), opened.close) : filled;
  };

  const visitChildren = (cursor: Cursor, value: Value, pairs: boolean): Eventually<Value> => {
    const children = childrenOf(cursor.node, value);
    if (!children.some(({ node }) => node.holds & hasWork)) return value;
    const pairing = pairs ? steps.pair(cursor.node, value, cursor.prior) : undefined;
    const results = mapInTurn(children, ({ node, step, value }) =>
      node.holds & hasWork ? visit(cursorBelow(cursor, node, step, pairing), value) : value,
    );
    return then(results, (values) => {
      let next = 0;
      return mapChildren(cursor.node, value, () => values[next++] ?? null);
    });
  };

  return plan === null ? null : visit(top, plan);
}

function then<T, Next>(
  value: Eventually<T>,
  next: (value: T) => Eventually<Next>,
): Eventually<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** `map`, where each call waits for the one before it only if that returned a promise. */
function mapInTurn(
  children: readonly Child[],
  visit: (child: Child) => Eventually<Value>,
  results: Value[] = [],
): Eventually<Value[]> {
  for (let child = children[results.length]; child; child = children[results.length]) {
    const result = visit(child);
    if (result instanceof Promise) {
      return result.then((finished) => {
        results.push(finished);
        return mapInTurn(children, visit, results);
      });
    }
    results.push(result);
  }
  return results;
}
