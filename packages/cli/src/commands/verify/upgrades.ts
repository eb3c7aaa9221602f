import { getOwn, type Json, stringifyJson, type Type, type Value } from "@planwright/types";
import { decodeReply } from "../../probe/planner.ts";
import { type Failure, isFailure, type Unconfigured } from "../../probe/unconfigured.ts";
import { wireType } from "../../probe/values.ts";
import { isRecord } from "../../project/settings.ts";
import type { TypeSchema } from "../../schema/model.ts";
import { diffValues, formatDifference, hideSensitive, sensitiveIn } from "./diff.ts";
import { counted, type Report } from "./report.ts";
import type { Instance } from "./state.ts";

export interface Providers {
  readonly old: Unconfigured;
  readonly current: Unconfigured;
}

/** A stored object as the old provider reads it. */
export interface Upgraded {
  readonly instance: Instance;
  readonly value: Value;
}

/** Has both providers read each stored object. */
export async function verifyUpgrades(
  report: Report,
  { old, current }: Providers,
  instances: readonly Instance[],
): Promise<Upgraded[]> {
  const upgraded: Upgraded[] = [];
  let compared = 0;
  for (const instance of instances) {
    const { address, type } = instance;
    const [oldType, newType] = [old, current].map(({ schema }) => getOwn(schema.resources, type));
    if (!oldType || !newType) {
      report.difference(address, "state: the new provider does not have this type");
      continue;
    }
    const [before, after] = await Promise.all([
      upgrade(old, oldType, instance),
      upgrade(current, newType, instance),
    ]);
    for (const value of [before, after]) {
      if (isFailure(value)) continue;
      for (const { members } of [oldType, newType]) hideSensitive(report, members, value);
    }
    if (isFailure(before)) {
      report.note(`${address}: the old provider cannot read it unconfigured: ${before.failure}`);
      continue;
    }
    upgraded.push({ instance, value: before });
    if (isFailure(after) && after.cause === "no client") {
      report.note(`${address}: the new provider cannot read it unconfigured: ${after.failure}`);
      continue;
    }
    compared++;
    if (isFailure(after)) {
      report.difference(address, `state: the new provider cannot read it: ${after.failure}`);
      continue;
    }
    report.compared(
      `resource ${type}`,
      instance.schemaVersion < oldType.version ? "upgraders" : "stored objects",
    );
    const isSensitive = sensitivityOf(instance, oldType, newType);
    for (const each of diffValues(before, after, isSensitive)) {
      report.difference(address, `state: ${formatDifference(each)}`);
    }
  }
  report.totals.push(counted(compared, "stored object"));
  return upgraded;
}

/** By either schema, or by the marks in the state. */
export function sensitivityOf(instance: Instance | undefined, ...types: readonly TypeSchema[]) {
  const bySchema = sensitiveIn(...types.map(({ members }) => members));
  const isSensitive: typeof bySchema = (path) =>
    bySchema(path) ||
    (path[0]?.kind === "attribute" && instance?.sensitive.includes(path[0].name) === true);
  return isSensitive;
}

/** Learns an object's secrets from the file, before any message can quote them. */
export function hideStored(report: Report, instance: Instance, schema: TypeSchema | undefined) {
  const isSensitive = sensitivityOf(instance, ...(schema ? [schema] : []));
  const visit = (json: Json, names: readonly string[]): void => {
    if (isSensitive(names.map((name) => ({ kind: "attribute", name })))) report.hide(json);
    else if (typeof json === "object" && json !== null) {
      for (const [key, each] of Object.entries(json)) visit(each, [...names, ...key.split(".")]);
    }
  };
  visit("json" in instance.stored ? instance.stored.json : instance.stored.flatmap, []);
}

async function upgrade(
  provider: Unconfigured,
  schema: TypeSchema,
  { type: typeName, schemaVersion, stored }: Instance,
): Promise<Value | Failure> {
  if (schemaVersion > schema.version) {
    const failure = `it is stored at schema version ${schemaVersion}, and the provider is at ${schema.version}.`;
    return { failure, cause: "refusal" };
  }
  const type = wireType(schema.members);
  const encode = (json: Json) =>
    Buffer.from(stringifyJson(schemaVersion === schema.version ? pruned(json, type) : json));
  const rawState = "json" in stored ? { json: encode(stored.json) } : stored;
  const request = { typeName, version: BigInt(schemaVersion), rawState };
  const reply = await provider.ask((it, context) => it.upgradeResourceState(request, context));
  return isFailure(reply) ? reply : decodeReply(reply.upgradedState, type);
}

/** At an unchanged version, the CLI drops the attributes that a schema no longer has. */
function pruned(json: Json, type: Type): Json {
  if (Array.isArray(json) && "element" in type) return json.map((it) => pruned(it, type.element));
  if (!isRecord(json) || (type.kind !== "object" && type.kind !== "map")) return json;
  const entries = Object.entries(json as Record<string, Json>).flatMap(([key, each]) => {
    const inner = type.kind === "object" ? getOwn(type.attributes, key) : type.element;
    return inner ? [[key, pruned(each, inner)]] : [];
  });
  return Object.fromEntries(entries);
}
