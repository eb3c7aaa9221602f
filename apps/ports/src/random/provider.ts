import { legacyProvider, TypeMap } from "@planwright/legacy";

export const random = legacyProvider({ name: "random" });

export const keepers = {
  type: TypeMap,
  optional: true,
  forceNew: true,
  description: "Any values. Changing one makes a new result.",
} as const;

/** A random value lives in the state alone, so there is nothing to refresh or delete. */
export const stateOnly = { read: (): void => {}, delete: (): void => {} };
