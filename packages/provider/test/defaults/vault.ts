import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import {
  defineProvider,
  interruption,
  requiresReplace,
  s,
  serve,
  useStateForUnknown,
} from "../../src/index.ts";

// An awkward API for the tests that need a real CLI. Its objects are files in the working directory.
const vault = defineProvider({ name: "vault" });
const fixed = (attribute) => attribute.plan(requiresReplace());
const secret = s.string().computed().sensitive().unreadable();
const parts = {
  password: fixed(s.string().optional().unreadable()),
  firmware: fixed(s.string().default("bios")),
  secret,
};
const load = (name) => (existsSync(name) ? JSON.parse(readFileSync(name, "utf8")) : null);
const both = (object) => ({ ...object, part: [{ key: "k", ...object }] });

/** Stores the object with a new secret, and gives the only reply that shows it. */
function write({ name, note }, prior) {
  const serial = (load(name)?.serial ?? 0) + 1;
  writeFileSync(name, JSON.stringify({ name, note, serial, writes: prior ? "update" : "create" }));
  return { ...both({ secret: `secret-${serial}` }), id: name, name, note };
}

const get = (name) => load(name) && { ...both({ secret: "****" }), id: name, ...load(name) };

async function change({ planned, prior, checkpoint, signal }) {
  const reply = write(planned, prior);
  if (planned.note === "slow") {
    await new Promise((resolve) => interruption(signal).addEventListener("abort", resolve));
    signal.throwIfAborted();
  }
  if (planned.note === "infinite") return { ...reply, extra: [Number.POSITIVE_INFINITY] };
  checkpoint(reply);
  if (planned.note === "fail") throw new Error("The second step failed.");
  return get(planned.name);
}

await serve(vault, [
  vault.resource("key", {
    schema: {
      ...parts,
      id: s.string().computed().plan(useStateForUnknown()),
      name: fixed(s.string()),
      note: s.string().optional(),
      auto_init: fixed(s.bool().default(false).unreadable()),
      extra: s.dynamic().computed().nullable(),
      part: s.set(s.block({ key: s.string(), ...parts }), { key: "key" }),
    },
    import: "{name}",
    create: change,
    update: change,
    read: ({ state }) => (existsSync("maintenance") ? { message: "maintenance" } : get(state.name)),
    delete: ({ state }) => rmSync(state.name),
  }),
]);
