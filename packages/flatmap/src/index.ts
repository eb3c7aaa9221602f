export { decodeFlatmap } from "./decode.ts";
export { encodeFlatmap } from "./encode.ts";
export { type Flatmap, UNKNOWN_MARKER } from "./format.ts";
