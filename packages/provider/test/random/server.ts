import { elementOf, fieldsOf } from "@planwright/schema/internal";
import { reply } from "../../../plan/test/random/api.ts";
import { sleep } from "../../src/index.ts";
import { showingHabits } from "./habits.ts";

/** Rebuilds plain data, with `visit` deciding each unreadable attribute. */
function mapUnreadable(node, plain, visit) {
  if (typeof plain !== "object" || plain === null) return plain;
  const element = elementOf(node);
  if (element && Array.isArray(plain))
    return plain.map((each) => mapUnreadable(element, each, visit));
  if (element)
    return Object.fromEntries(
      Object.entries(plain).map(([key, each]) => [key, mapUnreadable(element, each, visit)]),
    );
  if (node.structure.kind !== "object") return plain;
  const member = ({ name, node }) => [
    name,
    node.unreadable ? visit(node, plain[name]) : mapUnreadable(node, plain[name], visit),
  ];
  return Object.fromEntries(fieldsOf(node).map(member));
}

/** The secrets that the API made, as it spells them. */
export function secretsIn(root, plain) {
  const secrets = [];
  mapUnreadable(root, plain, (_, value) =>
    secrets.push(
      ...(JSON.stringify(value ?? null)
        .toLowerCase()
        .match(/v\d{2,}/g) ?? []),
    ),
  );
  return secrets;
}

/** An API for one object. It shows a secret once, masks or omits it after that, and fails when told to. */
export class Server {
  object = null;
  /** The secrets in the last answer that issued any. */
  issued = [];
  /** Where the next change goes wrong: "before" its request, "during" it by Ctrl-C, or "after" it. */
  fault = undefined;
  interrupt = new AbortController();

  constructor(root, dice) {
    Object.assign(this, { root, dice });
  }

  get() {
    const { root, dice, object } = this;
    const mask = (node) =>
      node.structure.kind === "string"
        ? dice.pick([undefined, null, "", "****", "sk-…abcd"])
        : undefined;
    return object && mapUnreadable(root, showingHabits(root, reply(root, object, dice)), mask);
  }

  /** A handler as the manual teaches it: it passes `signal`, and checkpoints before a step that can fail. */
  write = async ({ planned, prior, checkpoint, signal }) => {
    const fault = this.#begin();
    const stored = reply(this.root, planned, this.dice);
    const answer = showingHabits(this.root, stored);
    // An update need not issue a new secret, where the schema lets it keep the old.
    if (this.object && this.dice.chance(60))
      answer.secret = this.dice.pick([undefined, "", "****"]);
    else this.secret = answer.secret;
    this.object = mapUnreadable(this.root, stored, () => null);
    this.issued = [this.secret, ...secretsIn(this.root, answer)];
    if (fault === "during") this.interrupt.abort();
    // Only a create's request is spared, so an update meets Ctrl-C once its answer is in.
    if (!prior) signal.throwIfAborted();
    if (!fault && this.dice.chance(50)) return answer;

    checkpoint(answer);
    if (fault === "during") await sleep("1h", { signal });
    if (fault === "after") throw new Error("The API failed.");
    return this.get();
  };

  delete = () => {
    this.#begin();
    Object.assign(this, { object: null, issued: [] });
  };

  #begin() {
    const { fault } = this;
    if (fault === "before") throw new Error("The API failed.");
    return fault;
  }
}
