import "./guard.ts";

export type {
  AttributeBehavior,
  Constant,
  ProviderBehavior,
  ResourceBehavior,
  Setting,
  TypeBehavior,
} from "./behavior/model.ts";
export { childrenByPath } from "./behavior/paths.ts";
export type { PortStatus } from "./behavior/port.ts";
export { implementationOf, providerFrom } from "./definition/define-provider.ts";
export {
  define,
  type NativeResource,
  type ProviderImplementation,
  typeName,
  withOptions,
} from "./definition/definition.ts";
export type { Arguments } from "./function/define.ts";
export { checkedFormat } from "./handler/private-data.ts";
export { parseDuration } from "./helpers/duration.ts";
export { millisecondsIn } from "./helpers/sleep.ts";
export type { IdentityImplementation, IdentitySchema } from "./identity/implementation.ts";
export { identityOf } from "./identity/rpcs.ts";
export { moverFor } from "./resource/convert.ts";
export type { ResourceImplementation } from "./resource/implementation.ts";
export { misspeltKeyCheck } from "./resource/misspelt-keys.ts";
export { decodeStored, storedAttributes } from "./resource/stored.ts";
export { BEHAVIOR_FUNCTION, IMPORTED_FUNCTION, PORT_FUNCTION } from "./service/behavior-rpc.ts";
export { Call } from "./service/call.ts";
export { createService, type RunningService } from "./service/create-service.ts";
export type { Configurable } from "./service/validate-config.ts";
export { decodeValue, type WireDiagnostic, type WireValue } from "./service/wire.ts";
export { codeSpan } from "./service/wire-schema.ts";
