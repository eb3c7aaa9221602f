import { s, useStateForUnknown } from "../../src/index.ts";
import { managed } from "../harness.ts";

export const id = s.string().computed().plan(useStateForUnknown());

const within = (build, wrap, unwrap) => ({
  schema: (shape) => ({ id, it: build({ key: s.string(), ...shape }) }),
  wrap: (object) => ({ it: wrap({ key: "k", ...object }) }),
  unwrap: ({ it }) => unwrap(it),
});
const one = (it) => it;
const listed = (build) =>
  within(
    build,
    (it) => [it],
    ([it]) => it,
  );

/** An object at the top level, and in each way of nesting that follows it through an edit. */
export const places = Object.entries({
  "at the top": { schema: (shape) => ({ id, ...shape }), wrap: one, unwrap: one },
  "in an object": within(s.object, one, one),
  "in a block": within(s.block, one, one),
  "in a list": listed((shape) => s.list(s.object(shape))),
  "in a keyed list": listed((shape) => s.list(s.block(shape), { key: "key" })),
  "in a keyed set": listed((shape) => s.set(s.object(shape), { key: "key" })),
  "in a map": within(
    (shape) => s.map(s.object(shape)),
    (k) => ({ k }),
    ({ k }) => k,
  ),
}).map(([name, place]) => ({ name, ...place }));

/** A resource whose handlers, configuration and state are written as those of the nested object alone. */
export async function placed(place, shape, handlers = {}, options = {}) {
  const { wrap, unwrap } = place;
  const whole = (object) => ({ id: "1", ...wrap(object) });
  const inner = (state) => (state.it === null ? {} : (unwrap(state) ?? {}));
  const lifted = Object.entries(handlers).map(([name, handler]) => [
    name,
    handler &&
      (async (context) =>
        whole(
          await handler({
            ...context,
            planned: context.planned && inner(context.planned),
            prior: context.prior && inner(context.prior),
            state: context.state && inner(context.state),
            checkpoint: (object) => context.checkpoint(whole(object)),
          }),
        )),
  ]);
  const thing = await managed(place.schema(shape), {
    import: "{id}",
    ...Object.fromEntries(lifted),
    ...options,
  });
  return {
    thing,
    plan: (config) => thing.plan(wrap(config)),
    action: async (config) => (await thing.plan(wrap(config))).action,
    apply: (config, { plannedWith = config, ...rest } = {}) =>
      thing.apply(wrap(config), { plannedWith: wrap(plannedWith), ...rest }),
    upgrade: (state) => thing.upgrade({ state: whole(state) }),
    state: () => unwrap(thing.state),
  };
}

export const boom = () => {
  throw new Error("boom");
};
