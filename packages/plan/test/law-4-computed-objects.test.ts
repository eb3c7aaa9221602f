import { s } from "@planwright/schema";
import { useStateForUnknown } from "../src/index.ts";
import { computed, kept, optional, UNKNOWN } from "./support.ts";
import { inEveryNesting, type Row } from "./table.ts";

const status = s.object({ id: kept, phase: computed });
const saved = { id: "i", phase: "up" };
const shape = { id: "i", phase: UNKNOWN };
const shallow = useStateForUnknown();
const deep = useStateForUnknown({ deep: true });

/** An update in which the attribute itself is left out, or is `config`. */
function row(name: string, attribute, prior, planned, config = null): Row {
  return {
    name,
    shape: { it: attribute },
    prior: { it: prior },
    config: { it: config },
    renamed: true,
    action: "update",
    planned: { it: planned },
  };
}

const holders = [
  { kind: "object", build: (it) => it, wrap: (it) => it },
  { kind: "list", build: s.list, wrap: (it) => [it] },
  { kind: "set", build: s.set, wrap: (it) => [it] },
  { kind: "map", build: s.map, wrap: (k) => ({ k }) },
];

inEveryNesting([
  row("a kept child makes its computed object known", status.computed(), saved, shape),
  row("also when the object is optional", status.optional().computed(), saved, shape),
  row(
    "and through two levels",
    s.object({ inner: status.computed(), note: optional }).computed(),
    { inner: saved, note: "n" },
    { inner: shape, note: UNKNOWN },
  ),
  row(
    "with no known child the object is unknown",
    s.object({ phase: computed }).computed(),
    { phase: "up" },
    UNKNOWN,
  ),
  row("a null object has nothing to keep", status.computed().plan(shallow), null, UNKNOWN),
  row("a null child is not kept", status.computed(), { id: null, phase: "up" }, UNKNOWN),
  row("a null value is not kept", kept, null, UNKNOWN),
  row(
    "a computed collection is unknown, whatever its children say",
    s.list(status).computed(),
    [saved],
    UNKNOWN,
  ),
  row(
    "a plain collection is kept whole",
    s.list(s.string()).computed().plan(shallow),
    ["a"],
    ["a"],
  ),
  row("a configured value is never overridden", optional.computed().plan(shallow), "a", "a", "a"),
  row(
    "nor is an unknown from the configuration",
    optional.computed().plan(shallow),
    "a",
    UNKNOWN,
    UNKNOWN,
  ),
  ...holders.flatMap(({ kind, build, wrap }) => [
    row(
      `useStateForUnknown keeps the shape of a computed ${kind}`,
      build(status).computed().plan(shallow),
      wrap(saved),
      wrap(shape),
    ),
    row(
      `deep keeps all of a computed ${kind}`,
      build(status).computed().plan(deep),
      wrap(saved),
      wrap(saved),
    ),
    row(
      `deep keeps the computed values in a configured ${kind}`,
      build(status).plan(deep),
      wrap(saved),
      wrap(saved),
      wrap({}),
    ),
    {
      ...row(
        `a kept ${kind} alone plans nothing`,
        build(status).computed().plan(shallow),
        wrap(saved),
        wrap(saved),
      ),
      renamed: false,
      action: "no-op",
    },
  ]),
  {
    ...row(
      "in a new element there is nothing to keep",
      s.list(status).plan(deep),
      [saved],
      [saved, { id: UNKNOWN, phase: UNKNOWN }],
      [{}, {}],
    ),
    needs: "edits",
  },
  {
    name: "a child's modifier runs on create too",
    shape: { it: s.object({ id: computed.plan(() => "i"), phase: computed }).computed() },
    config: {},
    action: "create",
    planned: { it: shape },
  },
  {
    name: "a child's fresh unknown forces an update",
    shape: { it: s.object({ id: computed.plan(() => UNKNOWN) }).computed() },
    prior: { it: { id: "i" } },
    config: {},
    action: "update",
    planned: { it: UNKNOWN },
  },
]);
