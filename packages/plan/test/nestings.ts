import { s } from "@planwright/schema";
import { computed, plan } from "./support.ts";

interface Mode {
  readonly name: string;
  /** The attribute that holds an object of the given shape. */
  readonly build: (shape, decorate) => unknown;
  readonly wrap: (object) => unknown;
  readonly unwrap: (value) => unknown;
  /** The step from the attribute to that object, as a diagnostic writes it. */
  readonly step: string;
  /** False where an element that changes is a new one. */
  readonly followsEdits: boolean;
  /** Whether Terraform is told of the collection when something in it forces replacement. */
  readonly encloses: boolean;
}

const single = {
  wrap: (it) => it,
  unwrap: (it) => it,
  step: "",
  followsEdits: true,
  encloses: false,
};
const list = { ...single, wrap: (it) => [it], unwrap: ([it]) => it, step: "[0]" };
const set = { ...list, step: "[*]", encloses: true };
const map = { ...single, wrap: (k) => ({ k }), unwrap: ({ k }) => k, step: '["k"]' };

const modes: Mode[] = [
  { ...single, name: "group", build: (shape, decorate) => decorate(s.group(shape)) },
  ...(["object", "block"] as const).flatMap((syntax) => {
    const of = (collect, options?) => (shape, decorate) =>
      collect(decorate(s[syntax](shape)), options);
    const keyed = { key: "key" };
    return [
      { ...single, name: syntax, build: of((it) => it) },
      { ...list, name: `list of ${syntax}s`, build: of(s.list) },
      { ...list, name: `keyed list of ${syntax}s`, build: of(s.list, keyed), encloses: true },
      { ...set, name: `set of ${syntax}s`, build: of(s.set), followsEdits: false },
      { ...set, name: `keyed set of ${syntax}s`, build: of(s.set, keyed) },
      { ...map, name: `map of ${syntax}s`, build: of(s.map) },
    ];
  }),
];

const top = { name: "", prefix: "", attribute: (it) => it, wrap: (it) => it, unwrap: (it) => it };
const deep = {
  name: ", three levels down",
  prefix: '[0].inner["m"].it',
  attribute: (it) => s.list(s.block({ inner: s.map(s.block({ it })) })),
  wrap: (it) => [{ inner: { m: { it } } }],
  unwrap: ([outer]) => outer.inner.m.it,
};

/** Every way to nest one object, at the top and at depth. The resource has `name` and `revision` too. */
export const nestings = [top, deep].flatMap((depth) =>
  modes.map((mode) => {
    const path = `it${depth.prefix}${mode.step}`;
    const schema = (shape, modifiers = []) => ({
      name: s.string(),
      revision: computed,
      it: depth.attribute(
        mode.build({ key: s.string(), ...shape }, (object) => object.plan(...modifiers)),
      ),
    });
    const resource = (object, rest) => ({
      name: "old",
      ...rest,
      it: depth.wrap(mode.wrap({ key: "k", ...object })),
    });
    const objectIn = ({ it }) => {
      const { key: _, ...object } = mode.unwrap(depth.unwrap(it));
      return object;
    };
    return {
      name: mode.name + depth.name,
      isSet: mode.step === "[*]",
      followsEdits: mode.followsEdits,
      path,
      replacePath: (attribute) => (mode.encloses ? `it${depth.prefix}` : `${path}.${attribute}`),
      schema,
      resource,
      objectIn,
      /** `config`, `prior` and the result's `object` are the nested object alone. */
      async plan({ shape, modifiers, config, prior, renamed, modifyPlan, updatable }) {
        const outcome = await plan(schema(shape, modifiers), {
          config: resource(config, renamed && { name: "new" }),
          prior: prior && resource(prior, { revision: "1" }),
          modifyPlan: modifyPlan && ((context) => modifyPlan(context, (name) => `${path}.${name}`)),
          updatable,
        });
        return { ...outcome, object: outcome.planned && objectIn(outcome.planned) };
      },
    };
  }),
);
