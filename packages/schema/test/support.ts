import { formatPath } from "@planwright/types";
import { type Schema, toValue, validateConfig } from "../src/index.ts";

export function diagnostics(schema: Schema, config: unknown) {
  return validateConfig({ schema, config: toValue(schema, config) });
}

export async function details(schema: Schema, config: unknown) {
  return (await diagnostics(schema, config)).map(({ detail }) => detail);
}

/** The paths that the diagnostics point at. */
export async function places(schema: Schema, config: unknown) {
  return (await diagnostics(schema, config)).map(({ path }) => formatPath(path ?? []));
}
