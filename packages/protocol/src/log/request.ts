import { LOG_LEVELS, logSettings, lowestShownLevel } from "./settings.ts";

/** By a word of the call's name. The fields are those of the Go SDKs, so that users' filters work. */
const TYPE_FIELDS: readonly (readonly [word: RegExp, field: string])[] = [
  [/Data/, "tf_data_source_type"],
  [/Ephemeral/, "tf_ephemeral_resource_type"],
  [/List/, "tf_list_resource_type"],
  [/Action/, "tf_action_type"],
  [/Function/, "tf_function_name"],
  [/Resource/, "tf_resource_type"],
  [/State/, "tf_state_store_type"],
];

/** Gives whatever `work` logs, however late, an id of its own. With logs off it costs nothing. */
export function withRequestFields(work: () => void): void {
  if (lowestShownLevel() === LOG_LEVELS.length) work();
  else logSettings.request.run({ tf_req_id: crypto.randomUUID() }, work);
}

/** Adds the call and its type to the fields of the request in progress. */
export function describeRequest(rpc: string, request: object): void {
  const fields = logSettings.request.getStore();
  if (!fields) return;
  const { typeName, targetTypeName, actionType, name } = request as Record<string, unknown>;
  const field = TYPE_FIELDS.find(([word]) => word.test(rpc))?.[1];
  fields.tf_rpc = rpc;
  if (field) fields[field] = typeName ?? targetTypeName ?? actionType ?? name;
}
