import { expect } from "vitest";
import { type Edit, later, testEdits } from "./edits.ts";

const tour = (name: string, cities: string) => `name = "${name}"\ncities = ${cities}`;
const spring = '{ season = "spring" }';

const tours: Edit[] = [
  {
    name: "a change beside an object that requires replacement updates in place",
    type: "sample_tour",
    from: tour("john", spring),
    to: tour("bob", spring),
    action: "update",
    unknown: ["cities.revision"],
    importable: true,
    check: ({ before, after }) =>
      expect(after).toEqual({ ...before, name: "bob", cities: { ...before.cities, revision: 2 } }),
  },
  {
    name: "a change inside that object replaces",
    type: "sample_tour",
    from: tour("john", spring),
    to: tour("john", '{ season = "winter" }'),
    action: "replace",
    replacePaths: ["cities"],
    unknown: ["cities.computed", "cities.revision", "id"],
  },
  {
    name: "an unknown inside that object replaces in both plans",
    type: "sample_tour",
    from: tour("john", spring),
    to: tour("john", `{ season = ${later('"winter"')} }`),
    action: "replace",
  },
  {
    name: "that object, wholly unknown, replaces in both plans",
    type: "sample_tour",
    from: tour("john", spring),
    to: tour("john", later('{ season = "winter" }')),
    action: "replace",
  },
  {
    name: "the computed children of an object under ignore_changes are planned as usual",
    type: "sample_tour",
    from: tour("john", spring),
    to: `${tour("bob", '{ season = "winter" }')}\nlifecycle { ignore_changes = [cities] }`,
    action: "update",
    unknown: ["cities.revision"],
    check: ({ after }) => expect(after.cities.season).toBe("spring"),
  },
];

/** What is unknown whenever a cluster is updated. */
const volatile = ["health.state", "status.cluster_status"];
const pools = (list: string, name = "c") => `name = "${name}"\nnode_pools = ${list}`;
const a = '{ name = "a", zone = "EU-West" }';
const b = '{ name = "b", size = 3, zone = "us-east" }';
const ids = (values) => values.node_pools.map(({ id }) => id);

const clusters: Omit<Edit, "type">[] = [
  {
    name: "each child of a computed object follows its own modifiers, kept parent or not",
    from: 'name = "one"',
    to: 'name = "two"',
    action: "update",
    unknown: volatile,
    importable: true,
    check: ({ before, change, after }) => {
      expect(change.after).toMatchObject({
        status: { version: before.status.version },
        health: { since: before.health.since },
        admin_token: before.admin_token,
        node_pools: null,
      });
      expect(after.status.cluster_status).not.toBe(before.status.cluster_status);
    },
  },
  {
    name: "create waits until the cluster is ready, and an empty list stays empty",
    from: pools("[]"),
    action: "no-op",
    importable: true,
    check: ({ creation, before }) => {
      expect(creation.unknown).toEqual(["admin_token", "health", "id", "status"]);
      expect(creation.sensitive).toContain("admin_token");
      expect(before).toMatchObject({ node_pools: [], health: { state: "healthy (revision 1)" } });
    },
  },
  {
    name: "pools keep their ids when reordered",
    from: pools(`[${a}, ${b}]`),
    to: pools(`[${b}, ${a}]`),
    action: "update",
    unknown: volatile,
    importable: true,
    check: ({ before, change }) => expect(ids(change.after)).toEqual(ids(before).reverse()),
  },
  {
    name: "a pool keeps its id when the one before it goes",
    from: pools(`[${a}, ${b}]`),
    to: pools(`[${b}]`),
    action: "update",
    check: ({ before, change }) => expect(ids(change.after)).toEqual([ids(before)[1]]),
  },
  {
    name: "a new pool's id is unknown, not a neighbour's, and its size is the default",
    from: pools(`[${b}]`),
    to: pools(`[${a}, ${b}]`),
    action: "update",
    unknown: [...volatile, "node_pools[0].id"],
    check: ({ change }) => expect(change.after).toMatchObject({ node_pools: [{ size: 1 }, {}] }),
  },
  {
    name: "removing every pool updates in place",
    from: pools(`[${a}]`),
    to: 'name = "c"',
    action: "update",
  },
  {
    name: "a respelt zone plans nothing",
    from: pools(`[${a}]`),
    to: pools(`[${a.replace("EU-West", "eu-WEST")}]`),
    action: "no-op",
    importable: true,
  },
  {
    name: "a respelt zone in a reordered list does not replace",
    from: pools(`[${a}, ${b}]`),
    to: pools(`[${b.replace("us-east", "US-EAST")}, ${a}]`),
    action: "update",
  },
  {
    name: "a new zone replaces, though the pools swap places and zones",
    from: pools('[{ name = "a", zone = "x" }, { name = "b", zone = "y" }]'),
    to: pools('[{ name = "b", zone = "x" }, { name = "a", zone = "y" }]'),
    action: "replace",
    replacePaths: ["node_pools"],
  },
  {
    name: "a respelt zone beside an unknown size fits the second plan",
    from: pools(`[${a}]`),
    to: pools(`[{ name = "a", zone = "eu-west", size = ${later("5")} }]`),
    action: "update",
    unknown: [...volatile, "node_pools[0].size"],
  },
  {
    name: "pools that are unknown until apply are validated and judged then",
    from: pools(`[${a}]`),
    to: pools(later('[{ name = "a", zone = "elsewhere" }]')),
    action: "replace",
  },
  {
    name: "a new token generation marks the kept token unknown",
    from: 'name = "c"\ntoken_generation = 1',
    to: 'name = "c"\ntoken_generation = 2',
    action: "update",
    unknown: [...volatile, "admin_token"],
    importable: true,
    check: ({ before, after }) => expect(after.admin_token).not.toBe(before.admin_token),
  },
  {
    name: "removing the token generation marks it too",
    from: 'name = "c"\ntoken_generation = "first"',
    to: 'name = "c"',
    action: "update",
    unknown: [...volatile, "admin_token"],
  },
  {
    name: "an unknown token generation that turns out the same keeps the token",
    from: 'name = "c"\ntoken_generation = 1',
    to: `name = "d"\ntoken_generation = ${later("1")}`,
    action: "update",
    unknown: [...volatile, "admin_token", "token_generation"],
    check: ({ before, after }) => expect(after.admin_token).toBe(before.admin_token),
  },
  {
    name: "a new write-only password alone plans nothing",
    from: 'name = "c"\npassword_wo = "first-secret"',
    to: 'name = "c"\npassword_wo = "second-secret"',
    action: "no-op",
    check: (outcome) => expect(JSON.stringify(outcome)).not.toContain("-secret"),
  },
  {
    name: "the password is sent when its version changes",
    from: 'name = "c"\npassword_wo = "first"\npassword_wo_version = 1',
    to: 'name = "c"\npassword_wo = "second"\npassword_wo_version = 2',
    action: "update",
    check: ({ updates, after }) => {
      expect(updates[0]).toHaveProperty("password");
      expect(after).toMatchObject({ password_wo: null, password_wo_version: "2" });
    },
  },
  {
    name: "the password is not sent with any other change",
    from: 'name = "c"\npassword_wo = "first"\npassword_wo_version = 1',
    to: 'name = "d"\npassword_wo = "second"\npassword_wo_version = 1',
    action: "update",
    check: ({ updates }) => expect(updates[0]).not.toHaveProperty("password"),
  },
];

const site = (directory: string, domain = "Example.COM", name = "s") =>
  `name = "${name}"\ndomain = "${domain}"\nassets = { directory = ${directory} }`;
const hash = (values) => values.assets.asset_manifest_sha256;

const sites: Omit<Edit, "type">[] = [
  ...["edited", "added", "renamed"].map(
    (directory): Omit<Edit, "type"> => ({
      name: `when a modifier makes the only change, other computed values are unknown: a file is ${directory}`,
      from: site(`"${directory}"`),
      action: "update",
      unknown: ["modified_on"],
      importable: true,
      check: ({ before, change, after }) => {
        expect(hash(change.after)).toMatch(/^[0-9a-f]{64}$/);
        expect(hash(change.after)).not.toBe(hash(before));
        expect(after.modified_on > before.modified_on).toBe(true);
      },
    }),
  ),
  {
    name: "when the only change is cancelled, nothing is left unknown: a respelt domain",
    from: site('"same"'),
    to: site('"same"', "EXAMPLE.com"),
    action: "no-op",
    importable: true,
    check: ({ creation, after }) => {
      expect(creation.unknown).toEqual(["id", "modified_on"]);
      expect(after.domain).toBe("Example.COM");
    },
  },
  {
    name: "a respelt domain beside a real change keeps its spelling and the hash",
    from: site('"same"'),
    to: site('"same"', "EXAMPLE.com", "renamed"),
    action: "update",
    unknown: ["modified_on"],
    check: ({ after }) => expect(after.domain).toBe("Example.COM"),
  },
  {
    name: "the hash of an unknown directory is unknown, and does not depend on its place",
    from: 'name = "s"\nassets = { directory = "same" }',
    to: `name = "s"\nassets = { directory = ${later('"twin"')} }`,
    action: "update",
    unknown: ["assets.asset_manifest_sha256", "assets.directory", "modified_on"],
    check: ({ before, after }) => expect(hash(after)).toBe(hash(before)),
  },
];

testEdits(
  [
    ...tours,
    ...clusters.map((edit) => ({ ...edit, type: "sample_cluster" })),
    ...sites.map((edit) => ({ ...edit, type: "sample_site" })),
  ],
  {
    from: Object.fromEntries(
      ["edited", "added", "renamed", "same", "twin"].map((name) => [`${name}/css/a.css`, "one"]),
    ),
    to: {
      "edited/css/a.css": "two",
      "added/.hidden": "",
      "renamed/css/a.css": null,
      "renamed/css/b.css": "one",
    },
  },
);
