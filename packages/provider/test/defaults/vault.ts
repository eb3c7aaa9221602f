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

/** Shows the secrets of new members only. */
function enrol({ planned: { name, members } }) {
  const before = load(name);
  const names = members.map(({ name }) => ({ name }));
  writeFileSync(name, JSON.stringify({ ...before, name, members: names }));
  const isNew = ({ name }) => !before?.members?.some((each) => each.name === name);
  return {
    name,
    members: names.map((it) => (isNew(it) ? { ...it, secret: `of-${it.name}` } : it)),
  };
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
  // Its members have no key, and it takes over from `vault_key`, which has no `seed`.
  vault.resource("ring", {
    schema: {
      name: fixed(s.string()),
      seed: fixed(s.string().optional().unreadable()),
      members: s.list(s.object({ name: s.string(), secret })).optional(),
    },
    moves: [{ type: "vault_key", convert: ({ state }) => ({ name: state.name }) }],
    create: enrol,
    update: enrol,
    read: ({ state }) => load(state.name),
    delete: ({ state }) =>
      existsSync("maintenance") ? new Response("later", { status: 503 }) : rmSync(state.name),
  }),
]);
