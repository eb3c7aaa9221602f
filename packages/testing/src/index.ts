export { type AcceptanceTestOptions, acceptanceTest } from "./acceptance/acceptance-test.ts";
export type { Cli } from "./acceptance/cli.ts";
export {
  CommandError,
  type CommandOptions,
  type CommandResult,
  type Environment,
  type RunningCommand,
} from "./acceptance/command.ts";
export type { CliObject } from "./acceptance/json.ts";
export type { Expected } from "./acceptance/match.ts";
export type { Plan, PlannedAction, ResourceChange } from "./acceptance/plan.ts";
export type { ProviderSource, Providers } from "./acceptance/providers.ts";
export type { ResourceState, State } from "./acceptance/state.ts";
export type { AcceptanceStep, ImportCheck, QueryCheck } from "./acceptance/step.ts";
export {
  createWorkspace,
  type Files,
  type OperationOptions,
  type Workspace,
  type WorkspaceOptions,
} from "./acceptance/workspace.ts";
export { skipRealAccount } from "./account/real-account.ts";
export { type Sweeper, type SweepOptions, type Swept, sweep } from "./account/sweep.ts";
export { uniqueName } from "./account/unique-name.ts";
export type { Listed, Returned, TestLease, TestListOptions } from "./in-process/concepts.ts";
export { ProviderFailure, type TestDiagnostic } from "./in-process/connection.ts";
export {
  type TestProvider,
  type TestProviderOptions,
  type TestSubject,
  testProvider,
} from "./in-process/test-provider.ts";
export type {
  ResourceConfig,
  SavedState,
  TestApplyOptions,
  TestPlan,
  TestResource,
} from "./in-process/test-resource.ts";
export type { TestConfig } from "./in-process/values.ts";
