import type { Explanation } from "@planwright/plan";
import { resultProblems } from "@planwright/plan/internal";
import { decodeValue, type ResourceImplementation } from "@planwright/provider/internal";
import {
  equals,
  formatPath,
  isUnknown,
  isWhollyKnown,
  type Value,
  valueAt,
} from "@planwright/types";
import { type Connection, ProviderFailure, pathFromWire } from "./connection.ts";
import { encode } from "./values.ts";

/** What Terraform keeps of one object. */
export interface StoredObject {
  readonly value: Value;
  readonly private?: Uint8Array | undefined;
  readonly identity?: unknown;
  readonly tainted?: boolean;
}

export const nothing: StoredObject = { value: null };

export interface Change {
  readonly action: "no-op" | "create" | "update" | "replace" | "delete";
  readonly planned: StoredObject;
  readonly replacePaths: readonly string[];
  readonly explanation: readonly Explanation[];
}

const clientCapabilities = { writeOnlyAttributesAllowed: true, deferralAllowed: false };

/** The part of Terraform that drives one resource: what it calls, in which order, and what it keeps. */
export class Core {
  readonly connection: Connection;
  readonly typeName: string;
  readonly resource: ResourceImplementation;
  object: StoredObject = nothing;

  constructor(connection: Connection, typeName: string) {
    this.connection = connection;
    this.typeName = typeName;
    this.resource = connection.running.session.registry.get("resource", typeName);
  }

  /** `config` is null for a destroy. */
  async plan(config: Value): Promise<Change> {
    const { typeName, object } = this;
    if (config === null)
      return {
        ...(await this.#ask(null, object)),
        action: object.value === null ? "no-op" : "delete",
      };
    await this.connection.call("validateResourceConfig", {
      typeName,
      config: this.#wire(config),
      clientCapabilities,
    });
    if (object.value === null || object.tainted) {
      return {
        ...(await this.#ask(config, nothing)),
        action: object.tainted ? "replace" : "create",
      };
    }
    const change = await this.#ask(config, object);
    if (change.replacePaths.length === 0) {
      const same =
        isWhollyKnown(change.planned.value) && equals(change.planned.value, object.value);
      return { ...change, action: same ? "no-op" : "update" };
    }
    const { planned } = await this.#ask(config, { value: null, private: change.planned.private });
    return { ...change, planned, action: "replace" };
  }

  /** Carries out `first`, planning again now that `config` is known, as Terraform does. */
  async apply(first: Change, config: Value, signal: AbortSignal | undefined): Promise<void> {
    if (first.action === "no-op") return;
    if (first.action === "delete" || first.action === "replace") {
      await this.#change(
        null,
        first.action === "delete" ? first.planned : { ...this.object, value: null },
        signal,
      );
      if (first.action === "delete") return;
    }
    const second = await this.plan(config);
    const { root } = this.resource;
    const broken = resultProblems(
      root,
      first.planned.value,
      second.planned.value,
      "The second plan",
    );
    if (first.action === "update" && second.action === "replace") {
      const detail = `The first plan said update, and the second replaces because of ${second.replacePaths.join(", ")}.`;
      broken.push({ severity: "error", summary: "Second plan changes the action", detail });
    }
    if (broken.length > 0)
      throw new ProviderFailure(
        broken.map((each) => ({ ...each, path: each.path && formatPath(each.path) })),
      );
    if (second.action !== "no-op") await this.#change(config, second.planned, signal);
  }

  async refresh(): Promise<void> {
    const { typeName, object } = this;
    if (object.value === null) return;
    const request = {
      typeName,
      currentState: this.#wire(object.value),
      private: object.private,
      currentIdentity: object.identity,
      clientCapabilities,
    };
    const reply = await this.connection.call("readResource", request);
    this.keep(reply.newState, reply.private, reply.newIdentity, object.tainted);
  }

  keep(
    state: Parameters<typeof decodeValue>[1],
    privateData: Uint8Array | undefined,
    identity: unknown,
    tainted = false,
  ): void {
    const value = decodeValue(this.resource.root, state);
    this.object = value === null ? nothing : { value, private: privateData, identity, tainted };
  }

  async #ask(config: Value, prior: StoredObject): Promise<Omit<Change, "action">> {
    const { reply, explanation } = await this.connection.plan({
      typeName: this.typeName,
      config: this.#wire(config),
      proposedNewState: this.#wire(config),
      priorState: this.#wire(prior.value),
      priorPrivate: prior.private,
      priorIdentity: prior.identity,
      clientCapabilities,
    });
    const value = decodeValue(this.resource.root, reply.plannedState);
    // Terraform drops a path whose value does not change.
    const forcing = (reply.requiresReplace ?? []).map(pathFromWire).filter((path) => {
      const after = valueAt(value, path) ?? null;
      return (
        !isWhollyKnown(after) ||
        !equals(after, valueAt(prior.value, path) ?? null) ||
        path.some((_, depth) => isUnknownAt(value, path.slice(0, depth)))
      );
    });
    const replacePaths = prior.value === null ? [] : forcing.map(formatPath).sort();
    return {
      planned: { value, private: reply.plannedPrivate, identity: reply.plannedIdentity },
      replacePaths,
      explanation,
    };
  }

  async #change(
    config: Value,
    planned: StoredObject,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    const prior = this.object;
    const request = {
      typeName: this.typeName,
      config: this.#wire(config),
      priorState: this.#wire(prior.value),
      plannedState: this.#wire(planned.value),
      plannedPrivate: planned.private,
      plannedIdentity: planned.identity,
    };
    const { reply, errors } = await this.connection.send("applyResourceChange", request, signal);
    const failed = errors.length > 0;
    this.keep(
      reply.newState,
      reply.private,
      reply.newIdentity,
      failed && (prior.value === null || prior.tainted),
    );
    if (!failed) return;
    if (this.object.value === null) this.object = prior;
    throw new ProviderFailure(errors);
  }

  #wire(value: Value): { msgpack: Uint8Array } {
    return encode(this.resource.root, value);
  }
}

function isUnknownAt(value: Value, path: Parameters<typeof valueAt>[1]): boolean {
  return isUnknown(valueAt(value, path));
}
