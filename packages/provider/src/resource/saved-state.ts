// The one rule for what is saved. docs/resources.md has it as a table.
//
//            on success, the first that has a value          on failure
//   create   result, checkpoints, plan                       checkpoints, plan; nothing without a checkpoint
//   update   result, checkpoints, plan                       checkpoints, prior state
//   delete   nothing                                         checkpoints, prior state
//   read     result, prior state                             prior state
//
// An unreadable argument is never taken from a result. An issued secret is the newest real value.

import {
  fillGaps,
  managedPart,
  missingValues,
  mustHaveValue,
  reconcile,
  replacementRules,
  type SecretSources,
  withIssuedValues,
} from "@planwright/plan/internal";
import {
  attributeOf,
  declares,
  defineNode,
  diagnose,
  fieldsOf,
  fill,
  Holds,
  isProvisional,
  isRecord,
  provisional,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isUnknown, type Mapping, unknownsToNull, type Value } from "@planwright/types";
import { entriesOf } from "@planwright/types/internal";
import { childrenByPath } from "../behavior/paths.ts";
import { convertResult, fieldsIn, gap, reportInvalid, reportMissing } from "../handler/result.ts";
import type { Call } from "../service/call.ts";
import { isForeignReply } from "./foreign-reply.ts";
import type { ApplyRequest, ReadRequest } from "./implementation.ts";
import { isWholeIn, markRead } from "./unrecorded.ts";

export interface SavedResource {
  readonly root: SchemaNode;
  /** The attributes with a default whose change would replace the object, or that comes from the provider. */
  readonly immutableDefaults: ReadonlySet<SchemaNode>;
}

/** The state of one object during a create, an update or a delete. */
export class SavedState {
  readonly #resource: SavedResource;
  readonly #call: Call;
  readonly #planned: Value;
  readonly #secrets: Omit<SecretSources, "given">;
  /** The checkpoints over the prior state or, in a create, over the plan with its unknowns. */
  #soFar: Value;
  #checkpointed: Mapping | undefined;
  #unmergeable = false;

  constructor(
    resource: SavedResource,
    call: Call,
    change: Pick<ApplyRequest, "config" | "prior" | "planned">,
  ) {
    const { config, prior, planned } = change;
    this.#resource = resource;
    this.#call = call;
    this.#planned = planned;
    this.#secrets = {
      filled: config === null ? undefined : fill(resource.root, config),
      prior: prior ?? undefined,
    };
    this.#soFar = prior ?? planned;
  }

  get hasCheckpoint(): boolean {
    return this.#checkpointed !== undefined;
  }

  /** The state to save if the handler now fails. It costs as much as `partial`, and not the whole. */
  afterCheckpoint(partial: unknown): Value {
    const { root } = this.#resource;
    const named = isRecord(partial) ? fieldsIn(root, partial) : [];
    // A merged map and its sibling are one map to the API, so either gives both.
    const partners = fieldsOf(root).flatMap(({ name, node: { merge } }) =>
      merge && named.some((field) => field.name === name || field.name === merge.sibling)
        ? [name, merge.sibling]
        : [],
    );
    const fields = fieldsOf(root).filter(
      (field) => named.includes(field) || partners.includes(field.name),
    );
    const part = defineNode({ kind: "object", syntax: "attribute", fields });
    const converted = convertResult(this.#call, part, partial, {
      source: "checkpoint()",
      ifAbsent: (node) => gapIfImmutable(this.#resource, node),
    });
    const given = this.#guarded(converted, () =>
      managedPart(part, converted, this.#soFar, {
        settings: this.#call.settings,
        planned: this.#planned,
      }),
    );
    const value = this.#merge(part, given, this.#soFar, {
      given: [given, this.#soFar],
      isCheckpoint: true,
    });
    const entries = Object.fromEntries(fields.map(({ name }) => [name, attributeOf(value, name)]));
    this.#checkpointed = {
      kind: "object",
      entries: { ...this.#checkpointed?.entries, ...entries },
    };
    this.#soFar = { kind: "object", entries: { ...entriesOf(this.#soFar), ...entries } };
    return this.#soFar;
  }

  /** The state to save for a handler's result. What is wrong with it is reported, and the rest survives. */
  afterResult(plain: unknown, source: string): Value {
    const [call, planned, checkpointed] = [this.#call, this.#planned, this.#checkpointed];
    const { root } = this.#resource;
    const before = call.diagnostics.length;
    let given = convertResult(call, root, plain, {
      source,
      ifAbsent: (node, absent) =>
        gapIfImmutable(this.#resource, node) ??
        (checkpointed && absent === undefined ? provisional : undefined),
    });
    if (isUnknown(given)) return this.#soFar;
    given = this.#guarded(given, () => managedPart(root, given, planned, call));
    if (checkpointed)
      given = fillGaps(root, given, checkpointed, (_, value) =>
        isProvisional(value) ? null : undefined,
      );

    const merge = (result: Value): Value =>
      this.#merge(root, result, planned, { given: [result, checkpointed, planned] });
    const state = merge(given);

    // A secret that the prior state lacks, as after an import, is not owed by an update.
    const expected = withIssuedValues(root, planned, { ...this.#secrets, given: [planned] });
    if (call.diagnostics.length === before)
      reportMissing(call, root, missingValues(root, state, expected, { issued: true }), source);
    if (call.diagnostics.length === before) return state;

    // Where the result is faulty, a checkpoint or the prior state is truer than the plan.
    const isFaulty = (node: SchemaNode, value: Value): boolean =>
      isUnknown(value) || (value === null && mustHaveValue(node) && !node.unreadable);
    if (this.#unmergeable) return state;
    return merge(
      fillGaps(root, given, this.#soFar, (node, value) =>
        isFaulty(node, value) ? gap : undefined,
      ),
    );
  }

  #merge(
    node: SchemaNode,
    given: Value,
    known: Value,
    sources: Pick<SecretSources, "given" | "isCheckpoint">,
  ): Value {
    return this.#guarded(unknownsToNull(given), () =>
      withIssuedValues(node, reconcile(node, given, known), { ...this.#secrets, ...sources }),
    );
  }

  #guarded(asItCame: Value, compare: () => Value): Value {
    try {
      return this.#unmergeable ? asItCame : compare();
    } catch (thrown) {
      // An author's equivalence failed. The object exists all the same, so it is saved as it came.
      this.#call.diagnostics.push(
        ...diagnose(thrown, this.#call.failure, { root: this.#resource.root, path: [] }),
      );
      this.#unmergeable = true;
      return asItCame;
    }
  }
}

/** The state to save for what `read` found. With an error among the diagnostics, the prior state stays. */
export function afterRead(
  resource: SavedResource,
  call: Call,
  found: unknown,
  { state: prior, privateData }: ReadRequest,
): Value {
  const { root } = resource;
  const source = "read()";
  const given = convertResult(call, root, found, {
    source,
    ifAbsent: (node) => gapIfImmutable(resource, node),
  });
  markRead(root, given, privateData);
  const managed = managedPart(root, given, prior, {
    settings: call.settings,
    isWhole: isWholeIn(privateData),
  });
  const state = reconcile(root, managed, prior);
  if (isForeignReply(root, found, state, prior)) {
    reportInvalid(
      call,
      root,
      [],
      () =>
        `${source} returned none of the schema's attributes, so the state was left as it is. The API may have answered with an error, or with the object inside an envelope. Return the object itself, null if it is gone, or throw.`,
    );
  } else {
    reportMissing(call, root, missingValues(root, state, prior, { issued: false }), source);
  }
  return state;
}

/** A value that only replacement can change is still there when the API says nothing of it. */
function gapIfImmutable({ immutableDefaults }: SavedResource, node: SchemaNode): Value | undefined {
  return immutableDefaults.has(node) ? gap : undefined;
}

export function savedResource(root: SchemaNode, updatable: boolean): SavedResource {
  const immutableDefaults = new Set<SchemaNode>();
  const visit = (node: SchemaNode, inReplacing: boolean): void => {
    if (!(node.holds & (Holds.default | Holds.providerSetting))) return;
    const replaces =
      inReplacing || replacementRules(node).some(({ when }) => typeof when === "string");
    const fixed = (replaces && node.default !== undefined) || node.providerDefault !== undefined;
    // Under `emptyIsNull()`, silence says that the value is empty.
    if (fixed && !node.nullable && !declares(node, "empty")) immutableDefaults.add(node);
    for (const [, child] of childrenByPath(node, "")) visit(child, replaces);
  };
  visit(root, !updatable);
  return { root, immutableDefaults };
}
