import { type Duration, type PrivateData, ProviderError } from "@planwright/provider";
import { millisecondsIn, parseDuration } from "@planwright/provider/internal";
import type { Value } from "@planwright/types";
import { entryOf, isJsonObject } from "@planwright/types/internal";
import { checkOptions } from "../schema/check.ts";
import type { TimeoutKey } from "../schema/resource-data.ts";
import { isNumber } from "../values/access.ts";

/** Go's `ResourceTimeout`. Each key given becomes an attribute of the `timeouts` block. */
export type ResourceTimeout = { readonly [Key in TimeoutKey]?: Duration };

/** In milliseconds. */
export type Timeouts = { [Key in TimeoutKey]?: number };

const KEYS: readonly TimeoutKey[] = ["create", "read", "update", "delete", "default"];
const PRIVATE_KEY = "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0";
const NANOSECONDS = 1e6;
const TWENTY_MINUTES = 1_200_000;
const MUST_BE_DURATION = 'must be a duration such as "30s", "10m" or "1h30m"';

export function timeoutFor(timeouts: Timeouts, key: TimeoutKey): number {
  return timeouts[key] ?? timeouts.default ?? TWENTY_MINUTES;
}

function collect(find: (key: TimeoutKey) => number | undefined): Timeouts {
  return Object.fromEntries(
    KEYS.map((key) => [key, find(key)]).filter(([, it]) => it !== undefined),
  );
}

export function declaredTimeouts(owner: string, declared: ResourceTimeout): Timeouts {
  checkOptions(`${owner}.timeouts`, declared, KEYS);
  return collect((key) =>
    declared[key] === undefined
      ? undefined
      : millisecondsIn(declared[key], `${owner}.timeouts.${key}`),
  );
}

/** The declared timeouts, with those of the user's `timeouts` block in their place. */
export function configuredTimeouts(declared: Timeouts, config: Value): Timeouts {
  return collect((key) => {
    const text = entryOf(entryOf(config, "timeouts"), key);
    if (typeof text !== "string" || declared[key] === undefined) return declared[key];
    const parsed = parseDuration(text);
    if (parsed !== undefined) return parsed;
    const path = `timeouts.${key}`;
    throw new ProviderError("Invalid timeout", { path, detail: `${path} ${MUST_BE_DURATION}.` });
  });
}

export function storedTimeouts(privateData: PrivateData): Timeouts {
  const stored = privateData.get(PRIVATE_KEY);
  return collect((key) => {
    const nanoseconds = isJsonObject(stored) ? stored[key] : undefined;
    return isNumber(nanoseconds) ? Number(String(nanoseconds)) / NANOSECONDS : undefined;
  });
}

/** Writes what Go would, so that a team can roll back. */
export function storeTimeouts(privateData: PrivateData, timeouts: Timeouts): void {
  const stored = collect((key) => {
    const milliseconds = timeouts[key] ?? timeouts.default;
    return milliseconds === undefined ? undefined : Math.round(milliseconds * NANOSECONDS);
  });
  if (Object.keys(stored).length > 0) privateData.set(PRIVATE_KEY, stored);
  else privateData.delete(PRIVATE_KEY);
}
