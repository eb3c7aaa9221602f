export { primitiveText } from "./encode.ts";
export { compareCodePoints, crc32, elementHash, exists, type HashedType } from "./hash.ts";
