export { concreteType } from "./concrete.ts";
export { checkDepth, within } from "./error.ts";
export * from "./index.ts";
export { isJsonObject } from "./json/json.ts";
export { forEachEntry, mapElements, mapEntries } from "./members.ts";
export { elementStep, entryStep } from "./path.ts";
export { PRIMITIVES } from "./type.ts";
