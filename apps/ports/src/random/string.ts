import {
  legacyResource,
  legacySchema,
  type ResourceData,
  TypeBool,
  TypeInt,
  TypeString,
} from "@planwright/legacy";
import { Generator } from "./generator.ts";
import { keepers, random, stateOnly } from "./provider.ts";

const flag = { type: TypeBool, optional: true, default: true, forceNew: true } as const;
const minimum = { type: TypeInt, optional: true, default: 0, forceNew: true } as const;

const schema = legacySchema({
  keepers,
  length: { type: TypeInt, required: true, forceNew: true },
  upper: flag,
  lower: flag,
  number: flag,
  special: flag,
  min_upper: minimum,
  min_lower: minimum,
  min_numeric: minimum,
  min_special: minimum,
  override_special: { type: TypeString, optional: true, forceNew: true },
  result: { type: TypeString, computed: true },
});

const letters = "abcdefghijklmnopqrstuvwxyz";

function generate(d: Pick<ResourceData<Omit<typeof schema, "result">>, "get">): string {
  const classes = [
    { characters: letters.toUpperCase(), on: d.get("upper"), least: d.get("min_upper") },
    { characters: letters, on: d.get("lower"), least: d.get("min_lower") },
    { characters: "0123456789", on: d.get("number"), least: d.get("min_numeric") },
    {
      characters: d.get("override_special") || "!@#$%&*()-_=+[]{}<>:?",
      on: d.get("special"),
      least: d.get("min_special"),
    },
  ];
  if (classes.some(({ least }) => least < 0)) throw new Error("No min_ argument can be negative.");
  const generator = new Generator();
  const draw = (characters: string[], length: number): string[] =>
    Array.from({ length }, () => generator.pick(characters));

  const required = classes.flatMap(({ characters, least }) => draw([...characters], least));
  const allowed = classes.flatMap(({ characters, on }) => (on ? [...characters] : []));
  const remaining = d.get("length") - required.length;
  if (remaining < 0) throw new Error("length must be at least the sum of the min_ arguments.");
  if (remaining > 0 && allowed.length === 0)
    throw new Error("Turn on at least one of upper, lower, number and special.");
  return generator.shuffled([...required, ...draw(allowed, remaining)]).join("");
}

export const randomString = legacyResource(random, "string", {
  schema,
  schemaVersion: 1,
  migrateState(_version, state) {
    for (const name of ["min_upper", "min_lower", "min_numeric", "min_special"])
      state.attributes[name] ||= "0";
    return state;
  },
  ...stateOnly,
  create(d) {
    if (d.get("length") < 1) throw new Error("length must be at least 1, as the result is the id.");
    d.set("result", generate(d));
    d.setId(d.get("result"));
  },
  importer: { state: (d) => void d.set("result", d.id()) },
});

/** The same, but the id does not give the result away. */
export const randomPassword = legacyResource(random, "password", {
  schema: { ...schema, result: { ...schema.result, sensitive: true } },
  ...stateOnly,
  create(d) {
    d.set("result", generate(d));
    d.setId("none");
  },
  importer: {
    state(d) {
      d.set("result", d.id());
      d.setId("none");
    },
  },
});
