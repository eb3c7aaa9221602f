import { ProviderError } from "@planwright/provider";
import type { Call } from "@planwright/provider/internal";
import { publicPath } from "@planwright/schema/internal";
import type { Diagnostic } from "@planwright/types";
import { createResourceData, type DataSession, type DataSource } from "../data/resource-data.ts";
import { refuse } from "../schema/check.ts";
import type { ResourceData } from "../schema/resource-data.ts";
import type { Context, ContextHandler, Handler, LegacyResourceOptions } from "./definition.ts";
import type { Model } from "./model.ts";

export type Operation = "create" | "read" | "update" | "delete";

/** Runs one operation, in whichever of its three forms the author gave it. */
export type Runner = (d: ResourceData, call: Call) => Promise<void>;

export function handlerNames(operation: Operation) {
  return [operation, `${operation}Context`, `${operation}WithoutTimeout`] as const;
}

export function contextOf(call: Call): Context {
  return { signal: call.signal, log: call.log };
}

/** Without a client, `meta` says why only if it is used. Many hooks never do. */
export function metaOf(call: Call): unknown {
  return call.configured ? call.client : new Proxy({}, { get: () => call.client });
}

export function openData(model: Model, call: Call, source: Omit<DataSource, "root">): DataSession {
  const onBadSet = (error: Error) => call.log.error(`d.set() changed nothing: ${error.message}`);
  return createResourceData({ ...source, root: model.fields, onBadSet });
}

export function findRunner(
  owner: string,
  options: LegacyResourceOptions,
  operation: Operation,
): Runner | undefined {
  const [name, rival] = handlerNames(operation).filter((it) => options[it] !== undefined);
  if (name === undefined) return undefined;
  if (rival !== undefined) refuse(owner, `${name} and ${rival} cannot both be set`);
  const handler = options[name];
  if (typeof handler !== "function") refuse(owner, `${name} must be a function`);
  return async (d, call) => {
    if (name.endsWith("Context")) setDeadline(call, operation, d.timeout(operation));
    const meta = call.client;
    const outcome = await call.wait<unknown>(() =>
      name === operation
        ? (handler as Handler)(d, meta)
        : (handler as ContextHandler)(contextOf(call), d, meta),
    );
    report(outcome, call);
  };
}

export function requireRunner(
  owner: string,
  options: LegacyResourceOptions,
  operation: Operation,
): Runner {
  return (
    findRunner(owner, options, operation) ??
    refuse(owner, `it needs ${handlerNames(operation).join(" or ")}`)
  );
}

function setDeadline(call: Call, operation: Operation, milliseconds: number): void {
  const detail = `The ${operation} did not finish in ${milliseconds / 1000}s. If it needs longer, raise ${operation} in the timeouts block.`;
  call.abortAfter(milliseconds, () => new ProviderError("Timed out", { detail }));
}

/** A returned error is `return d.set(…)`, or `return err` ported to the letter. */
function report(outcome: unknown, call: Call): void {
  if (outcome instanceof Error) throw outcome;
  if (!Array.isArray(outcome)) return;
  const { root } = call;
  for (const each of outcome as (Diagnostic | null)[]) {
    if (each?.severity !== "error" && each?.severity !== "warning") continue;
    const path = each.path && root && publicPath(root, each.path);
    call.diagnostics.push({ ...each, detail: each.detail ?? "", path });
  }
}
