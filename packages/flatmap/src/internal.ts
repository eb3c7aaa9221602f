export { formatFloat } from "./format.ts";
export { compareCodePoints, crc32 } from "./hash.ts";
