/** How much `verify` is given: nothing, a workspace to refresh, a sandbox, or the Go tests. */
export type Mode = "plain" | "workspace" | "apply" | "go-tests";

/** One edit that spoils the faithful port. */
export interface Mistake {
  readonly name: string;
  readonly mode: Mode;
  /** The type that it spoils, which is the only one compared. */
  readonly type: string;
  /** Under the project's src/. */
  readonly file: string;
  readonly edit: readonly [from: string | RegExp, to: string];
  /** What `verify` must print. */
  readonly reported: RegExp;
}

const [ROLE, TEAM, GRANT] = ["resources/role.ts", "resources/team.ts", "resources/grant.ts"];
const HANDLERS = "handlers.ts";

const NEVER_REVOKES = ["of old.difference(wanted).list()", "of []"] as const;
const SWAPS_FLAGS = [
  /can_login: d.get\("can_login"\),\s*can_invite: d.get\("can_invite"\)/,
  'can_login: d.get("can_invite"), can_invite: d.get("can_login")',
] as const;

export const MISTAKES: readonly Mistake[] = [
  {
    name: "delete is still a stub",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ["ported.roleDelete", '() => { throw new Error("roleDelete is not ported yet."); }'],
    reported: /stub: roleDelete is not ported yet/,
  },
  {
    name: "no importer",
    mode: "plain",
    type: "crew_team",
    file: TEAM,
    edit: [/importer: .*/, ""],
    reported: /only the old provider has an importer/,
  },
  {
    name: "no lower bound",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ["intBetween(-1, 100)", "intAtMost(100)"],
    reported: /setting connection_limit to -\d+: only the old provider refuses/,
  },
  {
    name: "an upper bound off by one",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ["intBetween(-1, 100)", "intBetween(-1, 99)"],
    reported: /setting connection_limit to 100: only the new provider refuses/,
  },
  {
    name: "a required enum lacks a value",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: [', "admin"', ""],
    reported: /setting level to "admin": only the new provider refuses/,
  },
  {
    name: "an enum in a set has one value too many",
    mode: "plain",
    type: "crew_grant",
    file: GRANT,
    edit: ['"select",', '"select", "truncate",'],
    reported: /setting privileges to \["truncate"\]: only the old provider refuses/,
  },
  {
    name: "a custom validator accepts anything",
    mode: "plain",
    type: "crew_role",
    file: HANDLERS,
    edit: ['value.includes("@")', "true"],
    reported: /setting contact.email.*only the old provider refuses/,
  },
  {
    name: "no ConflictsWith",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: [/conflictsWith: \[.*?\]/g, "conflictsWith: []"],
    reported: /setting password and public_key: only the old provider refuses/,
  },
  {
    name: "a wrong default beside a required enum",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ["default: -1", "default: 0"],
    reported: /connection_limit: old -1, new 0/,
  },
  {
    name: "a wrong default in a block",
    mode: "plain",
    type: "crew_role",
    file: "schemas/contactFields.ts",
    edit: ['default: "mail"', 'default: "chat"'],
    reported: /contact\[0\].channel: old "mail", new "chat"/,
  },
  {
    name: "a constant for a default from the environment",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ['defaultFunc: envDefaultFunc("CREW_REGION", "north")', 'default: "north"'],
    reported: /region: old \$CREW_REGION, new "north"/,
  },
  {
    name: "no ForceNew",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ["forceNew: true,", ""],
    reported: /changing region: old replace, new update/,
  },
  {
    name: "no CustomizeDiff",
    mode: "plain",
    type: "crew_team",
    file: TEAM,
    edit: [/customizeDiff: .*/, ""],
    reported: /changing seats back: old replace, new update/,
  },
  {
    name: "no StateFunc",
    mode: "plain",
    type: "crew_team",
    file: TEAM,
    edit: [/stateFunc: .*/, ""],
    reported: /letter case of domain: old no change, new update/,
  },
  {
    name: "no DiffSuppressFunc",
    mode: "plain",
    type: "crew_team",
    file: TEAM,
    edit: [/diffSuppressFunc: .*/, ""],
    reported: /respacing policy: old no change, new update/,
  },
  {
    name: "no set function",
    mode: "plain",
    type: "crew_team",
    file: TEAM,
    edit: [/set: .*/, ""],
    reported: /element of member in another letter case/,
  },
  {
    name: "a wrong timeout",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ['"90s"', '"9m"'],
    reported: /create timeout: old 90s, new 540s/,
  },
  {
    name: "a secret that is not sensitive",
    mode: "plain",
    type: "crew_role",
    file: ROLE,
    edit: ["sensitive: true,", ""],
    reported: /schema: password .*sensitive/,
  },
  {
    name: "an upgrader loses a value",
    mode: "workspace",
    type: "crew_role",
    file: HANDLERS,
    edit: ["login === true", "false"],
    reported: /state: can_login: old true, new false/,
  },
  {
    name: "read does nothing",
    mode: "workspace",
    type: "crew_team",
    file: TEAM,
    edit: ["ported.teamRead", "() => {}"],
    reported: /reading it without .*seats: old 5, new null/,
  },
  {
    name: "read forgets a value",
    mode: "workspace",
    type: "crew_role",
    file: HANDLERS,
    edit: ['d.set("note", role.note);', ""],
    reported: /reading it without .*note: old "first"/,
  },
  {
    name: "a data source reads the wrong field",
    mode: "workspace",
    type: "crew_role",
    file: HANDLERS,
    edit: ["found.can_login", "found.can_invite"],
    reported: /result: can_login: old true, new false/,
  },
  {
    name: "swapped flags",
    mode: "apply",
    type: "crew_role",
    file: HANDLERS,
    edit: SWAPS_FLAGS,
    reported: /POST \/main\/roles: body.can_invite: old false, new true/,
  },
  {
    name: "update never revokes",
    mode: "apply",
    type: "crew_grant",
    file: HANDLERS,
    edit: NEVER_REVOKES,
    reported: /update: only the old provider sends DELETE \/main\/grants\/ada\/ledger\/delete/,
  },
  {
    name: "a secret is sent in the wrong form",
    mode: "apply",
    type: "crew_role",
    file: HANDLERS,
    edit: ['password: d.get("password")', 'password: btoa(d.get("password"))'],
    reported: /body.password: old \(hidden\), new \(hidden\)/,
  },
  {
    name: "delete does nothing",
    mode: "apply",
    type: "crew_team",
    file: TEAM,
    edit: ["ported.teamDelete", "() => {}"],
    reported: /crew_team.core\n.*still finds it/,
  },
  {
    name: "the importer swaps the id's parts",
    mode: "apply",
    type: "crew_grant",
    file: HANDLERS,
    edit: ["[, role, object]", "[, object, role]"],
    reported: /import: state: role: old "ada", new "ledger"/,
  },
  {
    name: "read misses that the object is gone",
    mode: "apply",
    type: "crew_team",
    file: HANDLERS,
    edit: ['if (!team) return d.setId("");', "if (!team) return;"],
    reported: /once it is gone: action: old create, new/,
  },
  {
    name: "swapped flags, by the Go tests",
    mode: "go-tests",
    type: "crew_role",
    file: HANDLERS,
    edit: SWAPS_FLAGS,
    reported: /Go test TestAccRole\n.*can_login/s,
  },
  {
    name: "update never revokes, by the Go tests",
    mode: "go-tests",
    type: "crew_grant",
    file: HANDLERS,
    edit: NEVER_REVOKES,
    reported: /Go test TestAccGrant\n/,
  },
];
