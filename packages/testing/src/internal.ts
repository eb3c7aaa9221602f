export { cliConfigPath, findCli } from "./acceptance/cli.ts";
export { startCommand } from "./acceptance/command.ts";
export { hclLiteral } from "./acceptance/hcl.ts";
export { objectAddress } from "./acceptance/plan.ts";
export { installProviders } from "./acceptance/providers.ts";
export { Connection } from "./in-process/connection.ts";
export { Core } from "./in-process/core.ts";
export { configValue, encode } from "./in-process/values.ts";
