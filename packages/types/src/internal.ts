export { contentsOf, elementsOf, entriesOf, entryOf } from "./access.ts";
export { concreteType } from "./concrete.ts";
export { checkDepth, within } from "./error.ts";

export { isJsonObject } from "./json/json.ts";
export { forEachEntry, mapElements, mapEntries } from "./members.ts";
export { decodeWithSources } from "./msgpack/decode.ts";
export { encodeFromSources } from "./msgpack/encode.ts";
export { noSources, type Sources } from "./msgpack/sources.ts";
export { elementStep, entryStep } from "./path.ts";
export { PRIMITIVES } from "./type.ts";
