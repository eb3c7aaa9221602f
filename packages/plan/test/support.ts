import { fromValue, s, toValue } from "@planwright/schema";
import { formatPath, unknown } from "@planwright/types";
import { planChange, useStateForUnknown } from "../src/index.ts";
import { actionOf } from "./terraform.ts";

export const UNKNOWN = unknown();

export const optional = s.string().optional();
export const computed = s.string().computed();
export const either = s.string().optional().computed();
export const kept = computed.plan(useStateForUnknown());

/** Plans from plain data, and answers in plain data. */
export async function plan(schema, { config, prior = null, ...options }) {
  const before = toValue(schema, prior);
  const values = { config: toValue(schema, config), prior: before };
  const outcome = await planChange({ schema, ...values, ...options });
  return {
    ...outcome,
    action: actionOf(outcome, before),
    planned: fromValue(schema, outcome.planned),
    replaces: outcome.requiresReplace.map(formatPath),
  };
}
