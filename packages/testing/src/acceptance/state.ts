import type { Json } from "@planwright/types";
import { type CliObject, markedPaths } from "./json.ts";
import { type OutputsJson, objectAddress, readOutputs } from "./plan.ts";

/** One resource or data source in the state. */
export interface ResourceState {
  readonly values: CliObject;
  /** The paths of the sensitive values, sorted. */
  readonly sensitive: readonly string[];
  readonly identity: CliObject | undefined;
  readonly schemaVersion: number;
  readonly tainted: boolean;
}

/** The state of a workspace. */
export interface State {
  /** The attributes of each resource and data source, by address. */
  readonly values: Readonly<Record<string, CliObject>>;
  /** The same resources, with what else the state says of them. */
  readonly resources: Readonly<Record<string, ResourceState>>;
  readonly outputs: CliObject;
  /** All that `show -json` printed. */
  readonly json: CliObject;
}

interface ModuleJson {
  readonly child_modules?: readonly ModuleJson[];
  readonly resources?: readonly {
    readonly address: string;
    readonly deposed_key?: string;
    readonly values?: CliObject;
    readonly sensitive_values?: Json;
    readonly identity?: CliObject;
    readonly schema_version: number;
    readonly tainted?: boolean;
  }[];
}

interface StateJson {
  readonly values?: { readonly root_module?: ModuleJson; readonly outputs?: OutputsJson };
}

export function readState(json: CliObject): State {
  const { values } = json as StateJson;
  const resources = readModule(values?.root_module ?? {});
  return {
    values: Object.fromEntries(resources.map(([address, { values }]) => [address, values])),
    resources: Object.fromEntries(resources),
    outputs: readOutputs(values?.outputs),
    json,
  };
}

function readModule({ resources = [], child_modules = [] }: ModuleJson): [string, ResourceState][] {
  const own = resources.map((resource): [string, ResourceState] => [
    objectAddress(resource.address, resource.deposed_key),
    {
      values: resource.values ?? {},
      sensitive: markedPaths(resource.sensitive_values),
      identity: resource.identity,
      schemaVersion: resource.schema_version,
      tainted: resource.tainted ?? false,
    },
  ]);
  return [...own, ...child_modules.flatMap(readModule)];
}
