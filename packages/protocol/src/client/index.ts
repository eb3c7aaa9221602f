export type { PluginExit } from "./child.ts";
export { type LaunchedPlugin, type LaunchPluginOptions, launchPlugin } from "./launch.ts";
export type { PluginLogEntry } from "./output.ts";
export { isUnimplemented, type ProviderClient, type RpcReply } from "./provider-client.ts";
