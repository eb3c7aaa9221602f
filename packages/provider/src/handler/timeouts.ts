import {
  attributeOf,
  defineField,
  defineNode,
  fieldNamed,
  type OptionNames,
  ProviderError,
  requireKnownOptions,
  SchemaError,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { parseDuration } from "../helpers/duration.ts";
import type { Call } from "../service/call.ts";

/** How long each operation may take unless the user says otherwise, as durations such as `"1h30m"`. */
export interface Timeouts {
  readonly create?: string;
  readonly read?: string;
  readonly update?: string;
  readonly delete?: string;
}

const OPERATIONS: OptionNames<Timeouts> = { create: true, read: true, update: true, delete: true };

const mustBeDuration = 'must be a duration above zero, such as "30s", "10m" or "1h30m"';

function durationProblem(text: string): string | undefined {
  return parseDuration(text) ? undefined : mustBeDuration;
}

/** `root` with a `timeouts` block for the declared operations. */
export function withTimeouts(
  root: SchemaNode,
  timeouts: Timeouts | undefined,
  owner: string,
): SchemaNode {
  if (!timeouts || root.structure.kind !== "object") return root;
  if (fieldNamed(root, "timeouts")) {
    throw new SchemaError(
      `The schema of ${owner} has an attribute named timeouts, which the timeouts option adds. Remove one.`,
    );
  }
  requireKnownOptions(`timeouts of ${owner}`, timeouts, OPERATIONS);
  const fields = Object.entries(timeouts).map(([operation, text]) => {
    if (durationProblem(String(text)))
      throw new SchemaError(`timeouts.${operation} of ${owner} ${mustBeDuration}.`);
    const description = `How long ${operation} may take, such as \`30s\` or \`1h30m\`. Defaults to \`${text}\`.`;
    return defineField(
      operation,
      defineNode(
        { kind: "string" },
        { optional: true, description, validators: [durationProblem] },
      ),
    );
  });
  const block = defineNode(
    { kind: "object", syntax: "block", fields },
    { optional: true, unreadable: true, sdkOwned: true },
  );
  return defineNode(
    { ...root.structure, fields: [...root.structure.fields, defineField("timeouts", block)] },
    root,
  );
}

/** Makes the call's `signal` abort when the user's timeout in `value`, or the declared one, is up. */
export function applyTimeout(
  call: Call,
  operation: keyof Timeouts,
  declared: Timeouts | undefined,
  value: Value,
): void {
  if (declared?.[operation] === undefined) return;
  const configured = attributeOf(attributeOf(value, "timeouts"), operation);
  const text =
    typeof configured === "string" && parseDuration(configured) ? configured : declared[operation];
  call.abortAfter(
    parseDuration(text) ?? 0,
    () =>
      new ProviderError("Timed out", {
        detail: `The ${operation} did not finish in ${text}. If it needs longer, raise ${operation} in the timeouts block.`,
      }),
  );
}
