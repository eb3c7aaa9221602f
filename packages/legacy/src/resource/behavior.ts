import type { AttributeBehavior, ResourceBehavior } from "@planwright/provider/internal";
import { stringifyJson } from "@planwright/types";
import type { Field } from "../schema/field.ts";
import { importStatePassthrough, type LegacyResourceOptions } from "./definition.ts";
import type { Model } from "./model.ts";

/** What an attribute takes from those around it. */
interface Inherited {
  readonly secret: boolean;
  readonly replaces: boolean;
}

/** What a legacy resource's definition says that its schema on the wire does not. */
export function behaviorOf({ fields }: Model, options: LegacyResourceOptions): ResourceBehavior {
  const attributes: [string, AttributeBehavior][] = [];
  const visit = (field: Field, path: string, around: Inherited): void => {
    const { forceNew, sensitive, writeOnly, stateFunc, diffSuppressFunc } = field.options;
    const secret = Boolean(around.secret || sensitive || writeOnly);
    attributes.push([
      path,
      {
        default: defaultOf(field, secret),
        replace: forceNew || around.replaces ? "always" : undefined,
        equivalences: stateFunc || diffSuppressFunc ? ["function"] : undefined,
      },
    ]);
    if (field.kind === "block") {
      for (const [name, child] of Object.entries(field.fields))
        visit(child, path ? `${path}.${name}` : name, { ...around, secret });
    } else if ("element" in field) {
      // An element of a set that changes in any field is a new one, in its `forceNew` fields too.
      const replaces = around.replaces || (field.kind === "set" && holdsForceNew(field.element));
      visit(field.element, `${path}[*]`, { secret, replaces });
    }
  };
  visit(fields, "", { secret: false, replaces: false });

  const { importer, stateUpgraders = [], customizeDiff } = options;
  const readId = importer?.state ?? importer?.stateContext ?? importStatePassthrough;
  return {
    legacy: true,
    // Without an update, the shim requires `forceNew` of every argument.
    updatable: true,
    attributes: Object.fromEntries(attributes),
    import: importer && (readId === importStatePassthrough ? "{id}" : true),
    upgraders: stateUpgraders.map(({ version }) => version),
    planCode: customizeDiff ? ["customizeDiff"] : [],
  };
}

function defaultOf({ options }: Field, secret: boolean): AttributeBehavior["default"] {
  if (options.defaultFunc) return { withheld: "function" };
  if (options.default === undefined) return undefined;
  return secret ? { withheld: "secret" } : { json: stringifyJson(options.default) };
}

function holdsForceNew(field: Field): boolean {
  if (field.options.forceNew) return true;
  if (field.kind === "block") return Object.values(field.fields).some(holdsForceNew);
  return "element" in field && holdsForceNew(field.element);
}
