export { isUnimplemented, type ProviderClient, type RpcReply } from "./calls.ts";
export type { PluginExit } from "./child.ts";
export { type LaunchedPlugin, type LaunchPluginOptions, launchPlugin } from "./launch.ts";
export type { PluginLogEntry } from "./output.ts";
