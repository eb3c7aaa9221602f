import type { RpcName, RpcRequest, RpcResponse } from "@planwright/protocol";
import type { SetupRpc } from "./child.ts";

/** Each concept's list in the metadata, and its map in the schema. */
export const CONCEPTS = {
  resources: "resourceSchemas",
  dataSources: "dataSourceSchemas",
  ephemeralResources: "ephemeralResourceSchemas",
  listResources: "listResourceSchemas",
  actions: "actionSchemas",
  stateStores: "stateStoreSchemas",
  functions: "functions",
} as const;

export type Concept = keyof typeof CONCEPTS;

export const concepts = Object.keys(CONCEPTS) as Concept[];

/** The names that one side serves. */
export type Names = Readonly<Record<Concept, ReadonlySet<string>>>;

export function namesBy(list: (concept: Concept) => Iterable<string>): Names {
  return Object.fromEntries(concepts.map((each) => [each, new Set(list(each))])) as never;
}

export function namesIn(metadata: RpcResponse<"getMetadata">): Names {
  return namesBy((concept) =>
    (metadata[concept] ?? []).map((entry: { name?: string; typeName?: string }) =>
      String(entry.typeName ?? entry.name),
    ),
  );
}

export type DescribingRpc =
  "getMetadata" | "getProviderSchema" | "getResourceIdentitySchemas" | "getFunctions";

/** The calls that one side answers alone, and whose one request says which. */
export type RoutedRpc = Exclude<
  RpcName,
  DescribingRpc | SetupRpc | "stopProvider" | "writeStateBytes"
>;

/** For each call, its concept and the request's field that holds the name. */
export const ROUTES: { readonly [Rpc in RoutedRpc]: readonly [Concept, keyof RpcRequest<Rpc>] } = {
  validateResourceConfig: ["resources", "typeName"],
  upgradeResourceState: ["resources", "typeName"],
  upgradeResourceIdentity: ["resources", "typeName"],
  readResource: ["resources", "typeName"],
  planResourceChange: ["resources", "typeName"],
  applyResourceChange: ["resources", "typeName"],
  importResourceState: ["resources", "typeName"],
  generateResourceConfig: ["resources", "typeName"],
  moveResourceState: ["resources", "targetTypeName"],
  validateDataResourceConfig: ["dataSources", "typeName"],
  readDataSource: ["dataSources", "typeName"],
  validateEphemeralResourceConfig: ["ephemeralResources", "typeName"],
  openEphemeralResource: ["ephemeralResources", "typeName"],
  renewEphemeralResource: ["ephemeralResources", "typeName"],
  closeEphemeralResource: ["ephemeralResources", "typeName"],
  validateListResourceConfig: ["listResources", "typeName"],
  listResource: ["listResources", "typeName"],
  validateActionConfig: ["actions", "actionType"],
  planAction: ["actions", "actionType"],
  invokeAction: ["actions", "actionType"],
  validateStateStoreConfig: ["stateStores", "typeName"],
  configureStateStore: ["stateStores", "typeName"],
  readStateBytes: ["stateStores", "typeName"],
  lockState: ["stateStores", "typeName"],
  unlockState: ["stateStores", "typeName"],
  getStates: ["stateStores", "typeName"],
  deleteState: ["stateStores", "typeName"],
  callFunction: ["functions", "name"],
};
