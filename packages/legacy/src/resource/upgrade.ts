import { decodeFlatmap, type Flatmap } from "@planwright/flatmap";
import {
  type Call,
  decodeStored,
  misspeltKeyCheck,
  type ResourceImplementation,
  storedAttributes,
} from "@planwright/provider/internal";
import { Holds } from "@planwright/schema/internal";
import { encodeJson, type Json, parseJson, stringifyJson } from "@planwright/types";
import { isJsonObject } from "@planwright/types/internal";
import { checkOptions, refuse } from "../schema/check.ts";
import type { LegacyResourceOptions } from "./definition.ts";
import type { Model } from "./model.ts";
import { contextOf } from "./outcome.ts";

/** `migrateState` on flatmap, then `stateUpgraders` on JSON, one version each. */
export function upgraderFor(
  owner: string,
  model: Model,
  options: LegacyResourceOptions,
): ResourceImplementation["upgrade"] {
  const { schemaVersion = 0, stateUpgraders = [], migrateState } = options;
  checkUpgraders(owner, options);
  const firstVersion = stateUpgraders[0]?.version ?? schemaVersion;

  const migrate = async (version: number, attributes: Flatmap, call: Call): Promise<Flatmap> => {
    if (version >= firstVersion || migrateState === undefined) return attributes;
    const old = { id: attributes.id ?? "", attributes: { ...attributes } };
    const migrated = await call.wait(() => migrateState(version, old, call.client));
    if (!isJsonObject(migrated?.attributes)) refuse(owner, "migrateState must return the state");
    return { ...migrated.attributes, id: migrated.id };
  };

  return async ({ stored: original, version }, call) => {
    // Go runs no upgrader on JSON that is older than the first. Running them all loses less.
    const steps = stateUpgraders.filter((step) => step.version >= version);
    if (version < schemaVersion) {
      call.remember(
        model.root,
        storedAttributes(model.root, original, (node) => (node.holds & Holds.secret) !== 0),
      );
    }
    const stored =
      original.format === "json"
        ? original
        : { ...original, attributes: await migrate(version, original.attributes, call) };
    const type = steps[0]?.type;
    if (type === undefined) return decodeStored(model.root, stored);

    let state: unknown = parseJson(
      stored.format === "json"
        ? stored.json
        : encodeJson(decodeFlatmap(stored.attributes, type), type),
    );
    for (const step of steps) {
      const old = state as Record<string, Json>;
      const check = step === steps.at(-1) ? misspeltKeyCheck(model.root, old) : undefined;
      state = await call.wait(() => step.upgrade(contextOf(call), old, call.client));
      if (!isJsonObject(state))
        refuse(owner, `the upgrader from version ${step.version} must return the state`);
      check?.(state);
    }
    return decodeStored(model.root, {
      format: "json",
      json: new TextEncoder().encode(stringifyJson(state)),
    });
  };
}

function checkUpgraders(
  owner: string,
  { schemaVersion = 0, stateUpgraders = [] }: LegacyResourceOptions,
): void {
  if (!Number.isSafeInteger(schemaVersion) || schemaVersion < 0)
    refuse(owner, "schemaVersion must be a whole number");
  for (const [index, step] of stateUpgraders.entries()) {
    const place = `${owner}.stateUpgraders[${index}]`;
    checkOptions(place, step, ["version", "type", "upgrade"]);
    if (step.version !== schemaVersion - stateUpgraders.length + index) {
      refuse(place, `the versions must rise without a gap to ${schemaVersion - 1}`);
    }
    if (step.type?.kind !== "object" || typeof step.upgrade !== "function") {
      refuse(place, "it needs an upgrade function, and a type from impliedType()");
    }
  }
}
