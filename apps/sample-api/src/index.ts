export type { Fault, ReceivedRequest } from "./harness.ts";
export { type SampleApi, type SampleApiOptions, startSampleApi } from "./server.ts";
