// What the Go source says, for a native file, which has no place for most of it.
import type { Facts, Recovered } from "../facts.ts";
import { defaultValue } from "./fields.ts";
import { describe } from "./functions.ts";
import {
  blockOf,
  FIELD_FUNCTIONS,
  type GoResource,
  HANDLERS,
  isFunction,
  RELATIONS,
} from "./model.ts";

export function factsFromGo(resource: GoResource): Recovered {
  const facts = new Map<string, Facts>();
  const visit = ({ Schema }: GoResource, prefix: string): void => {
    for (const [name, field] of Object.entries(Schema?.Entries ?? {})) {
      const { Type: type, Default: given, Elem: elem } = field;
      const block = blockOf(field);
      const element = typeof elem === "object" && "Type" in elem ? elem : undefined;
      facts.set(prefix + name, {
        ...(isFunction(given)
          ? { varyingDefault: true }
          : given !== undefined && { default: defaultValue(type, given) }),
        forceNew: field.ForceNew === true,
        integer: (element ?? field).Type === "TypeInt",
        computed: Boolean(
          block && field.Computed && field.Optional && field.ConfigMode?.Number !== "1",
        ),
        unported: [field, element].flatMap((each) => [
          ...FIELD_FUNCTIONS.flatMap((key) =>
            each?.[key] ? `${key}, ${describe(each[key])}` : [],
          ),
          ...RELATIONS.flatMap((key) =>
            each?.[key]?.length ? `${key}: ${each[key].join(", ")}` : [],
          ),
        ]),
      });
      if (block) visit(block, `${prefix}${name}.`);
    }
  };
  visit(resource, "");
  const timeouts = Object.entries(resource.Timeouts ?? {}).map(([name, { Number: ns }]) => [
    name.toLowerCase(),
    Number(ns) / 1e9,
  ]);
  const functions = [
    ...([...HANDLERS, "Exists", "CustomizeDiff", "MigrateState"] as const).map(
      (name) => [name, resource[name]] as const,
    ),
    ...Object.values(resource.Importer ?? {}).map((each) => ["Importer", each] as const),
    ...(resource.StateUpgraders ?? []).map(({ Upgrade }) => ["StateUpgrader", Upgrade] as const),
  ];
  return {
    facts,
    legacy: true,
    timeouts: Object.fromEntries(timeouts),
    functions: functions.flatMap(([name, each]) => (each ? `${name}, ${describe(each)}` : [])),
  };
}
