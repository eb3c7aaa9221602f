import { formatType } from "@planwright/types";
import { isConfigurable, isSingle } from "../../probe/values.ts";
import type { Documented, Member } from "../../schema/model.ts";
import { type Lines, literal, todo } from "./code.ts";
import type { Facts, Recovered } from "./facts.ts";
import type { Share } from "./sharing.ts";

/** Where a member is, and what is known of it. */
export interface Site {
  readonly recovered: Recovered;
  readonly use: "provider" | "resource" | "other";
  /** Its dotted name, or empty at the top. */
  readonly name: string;
  readonly inSet?: boolean;
  readonly share: Share;
}

export function below(site: Site, name: string): Site {
  return { ...site, name: site.name ? `${site.name}.${name}` : name };
}

/** A block's fields, or the name under which they are shared. */
export function sharedBlock(site: Site, kind: "shim" | "native", code: string): string {
  return site.share({ kind, name: site.name.split(".").at(-1) ?? "", code });
}

export function factsAt({ recovered, name }: Site): Facts {
  return recovered.facts.get(name) ?? {};
}

/** Old SDKs send only the flag, and both kinds of schema need a message. */
export function deprecationOf({ deprecation }: Documented): string | undefined {
  return deprecation === "" ? "This is deprecated." : deprecation;
}

/** What the plans left open about a member, in either kind of schema. */
export function remarksOn(member: Member, site: Site, hasItsDefault: boolean): Lines {
  const facts = factsAt(site);
  const planned = site.use === "resource" && site.recovered.facts.size > 0;
  const isNumber = member.kind === "attribute" && /\bnumber\b/.test(formatType(member.type));
  const isAlwaysThere =
    member.kind !== "attribute" &&
    isSingle(member) &&
    (member.required || member.nesting === "group");
  const isSettable =
    isConfigurable(member) && site.name !== "id" && !member.writeOnly && !isAlwaysThere;
  const value = facts.default;
  return [
    value !== undefined && !hasItsDefault && todo(`Left out, it was planned as ${literal(value)}.`),
    facts.variable &&
      todo(`Its default comes from ${facts.variable}, and perhaps from other variables.`),
    ...(facts.unported ?? []).map((each) => todo(`Port its ${each}.`)),
    facts.settlesOn !== undefined &&
      todo(`Copy its default, which is ${literal(facts.settlesOn)} while no variable is set.`),
    facts.varyingDefault && todo("Left out, it gets a value that is no constant."),
    planned &&
      isSettable &&
      facts.forceNew === undefined &&
      !facts.suppressed &&
      todo("No plan showed whether a change replaces the resource."),
    facts.suppressed &&
      todo("A change planned nothing: look for a DiffSuppressFunc or a modifier."),
    facts.rewritten && todo("The plan rewrites this value: look for a StateFunc or a modifier."),
    isNumber && facts.integer === undefined && todo("Numbers here may have to be whole."),
    member.deprecation === "" && todo("Copy the deprecation message."),
  ];
}
