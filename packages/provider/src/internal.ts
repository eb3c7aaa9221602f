import "./guard.ts";

export type {
  AttributeBehavior,
  ProviderBehavior,
  ResourceBehavior,
  TypeBehavior,
} from "./behavior/model.ts";
export { childrenByPath } from "./behavior/paths.ts";
export type { PortStatus } from "./behavior/port.ts";
export * from "./context.ts";
export * from "./data-source/implementation.ts";
export * from "./define-provider.ts";
export type { NativeResource } from "./definition.ts";
export * from "./definition.ts";
export * from "./duration.ts";
export type { Arguments } from "./function/define.ts";
export { millisecondsIn } from "./helpers/sleep.ts";
export type { IdentityImplementation, IdentitySchema } from "./identity/implementation.ts";
export { identityOf } from "./identity/rpcs.ts";
export * from "./known-options.ts";
export * from "./private-data.ts";
export * from "./resource/convert.ts";
export * from "./resource/generate-config.ts";
export type { ResourceImplementation } from "./resource/implementation.ts";
export * from "./resource/implementation.ts";
export { misspeltKeyCheck } from "./resource/misspelt-keys.ts";
export * from "./resource/stored.ts";
export { BEHAVIOR_FUNCTION, IMPORTED_FUNCTION, PORT_FUNCTION } from "./service/behavior-rpc.ts";
export * from "./service/call.ts";
export * from "./service/create-service.ts";
export * from "./service/session.ts";
export * from "./service/validate-config.ts";
export * from "./service/wire.ts";
export { decodeValue, type WireValue } from "./service/wire.ts";
export * from "./service/wire-schema.ts";
