import { normalizeText, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import type { Diff } from "../diff/tree.ts";
import { APPLYING, newValue, newValueAt, type View } from "../diff/views.ts";
import { type Timeouts, timeoutFor } from "../resource/timeouts.ts";
import type { BlockField } from "../schema/field.ts";
import type { IdentityData, ResourceData, TimeoutKey } from "../schema/resource-data.ts";
import { buildBlock } from "../values/access.ts";
import { asStored } from "../values/zero.ts";
import { flatAttributes } from "./instance-state.ts";
import { createReader, layerOf, overlay, type RawValues } from "./reader.ts";
import { valueToWrite, type Writes, writeOrReport, writesLayer } from "./writes.ts";

export interface DataSource {
  readonly root: BlockField;
  /** The prior state as Go stores it. */
  readonly prior: Value;
  /** The change being applied, and how handlers read it. */
  readonly change?: { readonly diff: Diff; readonly view: View };
  /** The configuration, for a `diffSuppressFunc`. */
  readonly wanted?: Value;
  readonly raw: RawValues;
  readonly timeouts?: Timeouts;
  readonly isNew?: boolean;
  readonly identity?: (() => IdentityData) | undefined;
  readonly providerMeta?: unknown;
  readonly onBadSet?: (error: Error) => void;
}

/** A handler's `d`, and the state that it stands for at any moment. */
export interface DataSession {
  readonly d: ResourceData;
  /** With `unapplied`, a field that the handler did not set has its prior value, not the planned. */
  state(options?: { readonly unapplied: boolean }): Value;
}

export function withoutIdentity(): never {
  throw new Error("d.identity() works only in the handlers of a resource that has an identity.");
}

export function createResourceData(source: DataSource): DataSession {
  const { root, change, wanted = null } = source;
  const writes: Writes = new Map();
  const spared = new Set(["id"]);
  let partial = false;

  const prior = layerOf(root, source.prior);
  const next = change
    ? (steps: Parameters<typeof prior>[0]) => newValueAt(change.view, change.diff, steps)
    : overlay(prior, layerOf(root, wanted));
  const latest = overlay(next, writesLayer(writes));
  const reader = createReader({ root, raw: source.raw, prior, next, latest });
  const id = () => String(writes.get("id") ?? entryOf(source.prior, "id") ?? "");
  const hasChangesExcept = (...keys: string[]) =>
    Object.keys(root.fields).some((name) => !keys.includes(name) && reader.hasChange(name));

  const d = {
    ...reader,
    id,
    hasChangesExcept,
    hasChangeExcept: hasChangesExcept,
    set: (key: string, value: unknown) =>
      writeOrReport(() => writes.set(key, valueToWrite(root, key, value)), source.onBadSet),
    identity: source.identity ?? withoutIdentity,
    getProviderMeta: () => source.providerMeta ?? null,
    state: () => (id() === "" ? null : { id: id(), attributes: flatAttributes(root, state()) }),
    setId(value: string) {
      if (typeof value !== "string")
        throw new TypeError(`setId takes a string, not ${typeof value}.`);
      writes.set("id", normalizeText(value));
    },
    isNewResource: () => source.isNew === true,
    partial(on: boolean) {
      partial = on;
    },
    setPartial(key: string) {
      if (partial) spared.add(key);
    },
    timeout: (key: TimeoutKey) => timeoutFor(source.timeouts ?? {}, key),
  };

  const saved = (name: string, unapplied: boolean): Value => {
    if (name === "id") return id() || null;
    if (partial && !spared.has(name)) return entryOf(source.prior, name);
    const diff = unapplied && !spared.has(name) ? undefined : change?.diff.members.get(name);
    return writes.get(name) ?? (diff ? newValue(APPLYING, diff) : entryOf(source.prior, name));
  };
  const state = ({ unapplied } = { unapplied: false }) =>
    asStored(
      root,
      buildBlock(root, (_, name) => saved(name, unapplied)),
    );
  return { d: d as ResourceData, state };
}
