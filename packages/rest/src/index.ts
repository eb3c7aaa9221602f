export { createClient, type RestClient } from "./client/client.ts";
export type { Auth, ClientCredentials } from "./client/credentials.ts";
export type {
  ClientOptions,
  ListOptions,
  Paging,
  RequestOptions,
  TlsOptions,
} from "./client/options.ts";
export { type Refusal, type Reply, RestError } from "./client/reply.ts";
export { pathSegment } from "./client/url.ts";
export type {
  AttributeDescription,
  AttributeRules,
  Attributes,
  ShapeOf,
} from "./description/attributes.ts";
export {
  describeResource,
  type Facts,
  type Habits,
  type Handlers,
  type Overrides,
  type OverridesOf,
  type RestDescription,
} from "./description/description.ts";
export type {
  CreateOperation,
  Gone,
  ListOperation,
  Operation,
  Poll,
  Progress,
  ReadOperation,
  UpdateOperation,
  WriteOperation,
} from "./description/operations.ts";
export type { WirePath } from "./json.ts";
export { type RestDefinitions, restResource, restResources } from "./resource/define.ts";
