import { defineProvider } from "@planwright/provider";
import {
  type Facts,
  type Overrides,
  type RestClient,
  type RestDescription,
  restResource,
} from "@planwright/rest";
import { type Model, modelOf } from "@planwright/rest/internal";
import { testProvider } from "@planwright/testing";
import { messageOf } from "../../../errors.ts";

/** A sandbox shows a write soon or never, and many experiments are expected to fail. */
const SETTLE = "1s";

export class Interrupted extends Error {}

/** The server that `learn` works on, and what it has created there. */
export class Sandbox {
  /** After Ctrl-C it sends nothing but reads and the requests that clean up. One in flight ends, so its object is known. */
  readonly client: RestClient;
  readonly #created = new Map<object, { label: string; remove: () => Promise<unknown> }>();
  #isInterrupted = false;
  #isCleaning = false;

  constructor(client: RestClient) {
    const send: RestClient["send"] = async (method, path, options) => {
      if (method !== "GET" && !this.#isCleaning) this.throwIfInterrupted();
      return client.send(method, path, options);
    };
    this.client = { ...client, send };
  }

  get isInterrupted(): boolean {
    return this.#isInterrupted;
  }

  interrupt(): void {
    this.#isInterrupted = true;
  }

  throwIfInterrupted(): void {
    if (this.#isInterrupted) throw new Interrupted("Interrupted.");
  }

  track(owner: object, label: string, remove: () => Promise<unknown>): void {
    this.#created.set(owner, { label, remove });
  }

  forget(owner: object): void {
    this.#created.delete(owner);
  }

  /** Deletes what was created, the newest first, and says what it could not. */
  async cleanUp(): Promise<string[]> {
    const left: string[] = [];
    this.#isCleaning = true;
    for (const { label, remove } of [...this.#created.values()].reverse()) {
      await remove().catch((error) => left.push(`${label}: ${explained(error)}`));
    }
    this.#created.clear();
    this.#isCleaning = false;
    return left;
  }
}

/** One resource on the sandbox, with the facts so far. */
export class Subject {
  readonly sandbox: Sandbox;
  readonly name: string;
  readonly #description: RestDescription;
  readonly #overrides: Overrides;
  #model: Model | undefined;
  #facts: Facts;

  constructor(
    sandbox: Sandbox,
    name: string,
    description: RestDescription,
    overrides: Overrides = {},
  ) {
    this.sandbox = sandbox;
    this.name = name;
    this.#description = { settle: SETTLE, ...description };
    this.#overrides = overrides;
    this.#facts = description.facts ?? {};
  }

  get facts(): Facts {
    return this.#facts;
  }

  set facts(facts: Facts) {
    this.#facts = facts;
    this.#model = undefined;
  }

  get model(): Model {
    this.#model ??= modelOf(
      this.name,
      { ...this.#description, facts: this.#facts },
      this.#overrides,
    );
    return this.#model;
  }

  /** Adds to the facts. Operations and attributes are merged, member by member. */
  learn(more: Facts): void {
    const facts: Record<string, unknown> = { ...this.#facts, ...more };
    for (const key of ["create", "read", "update", "delete", "extraAttributes"] as const) {
      if (more[key]) facts[key] = { ...(this.#facts[key] as object), ...(more[key] as object) };
    }
    const merged = Object.entries(more.attributes ?? {}).map(([name, rules]) => [
      name,
      { ...this.#facts.attributes?.[name], ...rules },
    ]);
    if (more.attributes)
      facts.attributes = { ...this.#facts.attributes, ...Object.fromEntries(merged) };
    this.facts = facts;
  }

  /** Keeps `more` only if `works` then says so. */
  async suppose(more: Facts, works: () => Promise<boolean>): Promise<boolean> {
    const before = this.#facts;
    this.learn(more);
    let holds = false;
    try {
      holds = await works();
      return holds;
    } finally {
      if (!holds) this.facts = before;
    }
  }

  /** The resource as the provider would serve it now, in this process. */
  async serve() {
    const provider = defineProvider({ name: "sandbox", configure: () => this.sandbox.client });
    const definitions = restResource(
      provider,
      this.name,
      { ...this.#description, facts: this.#facts },
      this.#overrides,
    );
    const running = await testProvider(provider, definitions);
    return {
      object: () => running.resource(definitions[0]),
      lookUp: (config: object) => running.read(definitions[1], config as never),
    };
  }
}

/** An error with its detail, on one line. */
export function explained(error: unknown): string {
  const { detail } = error as { detail?: string };
  return `${messageOf(error)}${detail ? `: ${detail}` : ""}`.replace(/[\s\p{Cc}]+/gu, " ");
}
