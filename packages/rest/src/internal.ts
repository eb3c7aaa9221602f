// For `planwright openapi`. It may change in any release.
export { isSuccess, refusalIn } from "./client/reply.ts";
export { placeholdersIn } from "./client/url.ts";
export type { Field } from "./description/fields.ts";
export { type Model, modelOf } from "./description/model.ts";
export {
  at,
  canonical,
  inside,
  isAbsent,
  isBlank,
  isEqual,
  isNumber,
  isObject,
  type JsonObject,
  put,
  stepsOf,
} from "./json.ts";
export { looksSecret, snakeCase } from "./names.ts";
export { applyUpdate } from "./resource/apply-update.ts";
export { configured, type ObjectCall } from "./resource/context.ts";
export { createBody, refuseToOverwrite } from "./resource/create.ts";
export { destroy } from "./resource/delete.ts";
export {
  alreadyExists,
  findIds,
  idsOf,
  issuedBy,
  missingId,
  wasAlreadyThere,
} from "./resource/identify.ts";
export { Memory } from "./resource/memory.ts";
export { finish, readBack } from "./resource/polling.ts";
export { isReal } from "./resource/read.ts";
export {
  type Call,
  type Found,
  find,
  isGone,
  items,
  send,
  type Values,
} from "./resource/requests.ts";
export { holdsSecret, noteFilled, sendable } from "./resource/result.ts";
export { align, isScalar } from "./values/align.ts";
export { answerTo, compare } from "./values/compare.ts";
export { isMask } from "./values/spelling.ts";
export { fit, fromWire, toWire, written, zeroOf } from "./values/wire.ts";
