/** The generated messages, schemas and enums of protocol 6. */

export * as tfplugin6 from "./gen/tfplugin6_pb.ts";
export { createLogger, type Logger } from "./log/logger.ts";
export { type LogFields, type LogFilter, type LogLevel, setLogFilter } from "./log/settings.ts";
export { decodeSchemaResponse, encodeSchemaResponse } from "./schema-response.ts";
export { type ServePluginOptions, servePlugin } from "./server/serve.ts";
export type { ProviderService, RpcContext, RpcName, RpcRequest, RpcResponse } from "./service.ts";
export { guardStdout } from "./stdout.ts";
