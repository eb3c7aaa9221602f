import { resultProblems } from "@planwright/plan/internal";
import { ProviderError } from "@planwright/provider";
import type { ResourceImplementation } from "@planwright/provider/internal";
import { hasErrors } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { entriesOf } from "@planwright/types/internal";
import { changeToApply } from "../diff/apply.ts";
import { suppressOnRefresh } from "../diff/refresh.ts";
import { refuse } from "../schema/check.ts";
import { forTerraform, reconcile } from "../values/reconcile.ts";
import { asStored } from "../values/zero.ts";
import type { LegacyResourceOptions } from "./definition.ts";
import { findRunner, openData, requireRunner } from "./handlers.ts";
import { type Model, withTimeoutsOf } from "./model.ts";
import { contextOf } from "./outcome.ts";
import { storedTimeouts, storeTimeouts } from "./timeouts.ts";
import { logTolerated } from "./tolerated.ts";

/** What a handler has left, as Terraform is to get it. */
function resultOf(model: Model, state: Value, sent: Value, applying: boolean): Value {
  const { fields } = model;
  return withTimeoutsOf(
    model,
    forTerraform(fields, reconcile(fields, state, sent, applying)),
    sent,
  );
}

export function applierFor(
  owner: string,
  model: Model,
  options: LegacyResourceOptions,
): ResourceImplementation["apply"] {
  const create = requireRunner(owner, options, "create");
  const update = findRunner(owner, options, "update");
  const remove = requireRunner(owner, options, "delete");
  if (update === undefined) requireForceNew(owner, model);

  return async ({ config, prior, planned, privateData, save }, call) => {
    const raw = { config, state: prior, plan: planned };
    const source = {
      prior: asStored(model.fields, prior),
      raw,
      timeouts: storedTimeouts(privateData),
    };
    if (planned === null) {
      await remove(openData(model, call, source).d, call);
      if (!hasErrors(call.diagnostics)) save(null);
      return;
    }
    const run = prior === null ? create : (update ?? refuseUpdate(owner));
    const change = changeToApply(model.fields, raw);
    const { d, state } = openData(model, call, { ...source, change, isNew: prior === null });
    if (prior === null) call.cancellation.spareWhile(() => d.id() === "");
    let failed = true;
    try {
      await run(d, call);
      failed = hasErrors(call.diagnostics);
    } finally {
      if (d.id() === "") {
        save(null);
      } else {
        // The id goes first, in case the author's own hash function fails on the rest.
        save({ kind: "object", entries: { ...entriesOf(prior ?? planned), id: d.id() } });
        if (failed && prior !== null) {
          // Go saves the plan here, so a change that no read can see is never tried again.
          save(resultOf(model, state({ unapplied: true }), prior, false));
        } else {
          const result = resultOf(model, state(), planned, true);
          save(result);
          logTolerated(call, () => resultProblems(model.root, planned, result, "The handler"));
        }
        if (options.schemaVersion) privateData.set("schema_version", String(options.schemaVersion));
      }
    }
    if (prior === null && d.id() === "" && !hasErrors(call.diagnostics)) {
      throw new ProviderError("Created object has no id", {
        detail: `The create of ${owner} left no id, so nothing was saved. This is a provider bug. Call d.setId().`,
      });
    }
  };
}

function requireForceNew(owner: string, { fields }: Model): void {
  const updatable = Object.entries(fields.fields)
    .filter(([, { options }]) => !options.forceNew && !options.computed && !options.writeOnly)
    .map(([name]) => name);
  if (updatable.length > 0)
    refuse(owner, `it has no update, so set forceNew on ${updatable.join(", ")}`);
}

function refuseUpdate(owner: string): never {
  throw new ProviderError("Update is not supported", {
    detail: `${owner} has a change that does not replace it, but no update. This is a provider bug. Set forceNew on the field that changes.`,
  });
}

export function readerFor(
  owner: string,
  model: Model,
  options: LegacyResourceOptions,
): ResourceImplementation["read"] {
  const read = requireRunner(owner, options, "read");
  const { exists } = options;
  return async ({ state: saved, privateData }, call) => {
    const prior = asStored(model.fields, saved);
    const open = () =>
      openData(model, call, {
        prior,
        raw: { state: saved },
        timeouts: storedTimeouts(privateData),
      });
    const { d, state } = open();
    if (d.id() === "") return null;
    if (exists && !(await call.wait(() => exists(open().d, call.client)))) return null;
    await read(d, call);
    if (d.id() === "") return null;
    return resultOf(model, suppressOnRefresh(model.fields, prior, state()), saved, false);
  };
}

export function importerFor(
  owner: string,
  model: Model,
  { importer }: LegacyResourceOptions,
): ResourceImplementation["import"] {
  if (importer === undefined) return undefined;
  if (importer.state && importer.stateContext)
    refuse(`${owner}.importer`, "state and stateContext cannot both be set");
  return async ({ id, privateData }, call) => {
    const { d, state } = openData(model, call, { prior: null, raw: {}, timeouts: model.timeouts });
    d.setId(id);
    await call.wait(
      () =>
        importer.state?.(d, call.client) ??
        importer.stateContext?.(contextOf(call), d, call.client),
    );
    if (d.id() === "") {
      throw new ProviderError("Nothing to import", {
        detail: `The importer of ${owner} found no object with that id.`,
      });
    }
    storeTimeouts(privateData, model.timeouts);
    return resultOf(model, state(), null, false);
  };
}
