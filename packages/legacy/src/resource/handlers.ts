import { ProviderError } from "@planwright/provider";
import type { Call } from "@planwright/provider/internal";
import {
  createResourceData,
  type DataSession,
  type DataSource,
  withoutIdentity,
} from "../data/resource-data.ts";
import { refuse } from "../schema/check.ts";
import type { IdentityData, ResourceData } from "../schema/resource-data.ts";
import type { ContextHandler, Handler, LegacyResourceOptions } from "./definition.ts";
import { identityData } from "./identity.ts";
import type { Model } from "./model.ts";
import { contextOf, report } from "./outcome.ts";

export type Operation = "create" | "read" | "update" | "delete";

/** Runs one operation, in whichever of its three forms the author gave it. */
export type Runner = (d: ResourceData, call: Call) => Promise<void>;

export function handlerNames(operation: Operation) {
  return [operation, `${operation}Context`, `${operation}WithoutTimeout`] as const;
}

export function openData(model: Model, call: Call, source: Omit<DataSource, "root">): DataSession {
  const onBadSet = (error: Error) => call.log.error(`d.set() changed nothing: ${error.message}`);
  const { fields: root } = model;
  const identity = identityOf(model, call);
  return createResourceData({ ...source, root, onBadSet, identity, providerMeta: call.meta });
}

/** The method `d.identity`. */
export function identityOf({ identity }: Model, call: Call): () => IdentityData {
  return identity ? () => identityData(identity, call) : withoutIdentity;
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
    const meta = call.requireClient();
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
