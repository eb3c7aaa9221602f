import { matches, whereKnown } from "@planwright/plan/internal";
import {
  attributeOf,
  diagnose,
  fieldsOf,
  ProviderError,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isWhollyKnown, type Value } from "@planwright/types";
import type { PrivateData } from "../handler/private-data.ts";
import type { ResourceImplementation } from "../resource/implementation.ts";
import type { Call } from "../service/call.ts";
import { decodeValue, type WireValue } from "../service/wire.ts";

const GUESSED = "planwright:identity-guessed";

export interface WireIdentity {
  readonly identityData?: WireValue | undefined;
}

/** Follows one object's identity through a call. A reply that left it out would erase it. */
export class IdentityTracker {
  readonly #resource: ResourceImplementation;
  readonly #call: Call;
  #value: Value;

  constructor(resource: ResourceImplementation, call: Call, stored?: WireIdentity) {
    this.#resource = resource;
    this.#call = call;
    const value = resource.identity && decodeValue(resource.identity.root, stored?.identityData);
    this.#value = value !== undefined && isWhollyKnown(value) ? value : null;
    call.identity = this.#value;
  }

  get value(): Value {
    return this.#value;
  }

  get wire(): { identityData: { msgpack: Uint8Array } } | undefined {
    const { identity } = this.#resource;
    if (!identity || this.#value === null) return undefined;
    return { identityData: this.#call.encode(identity.root, this.#value) };
  }

  /** Takes the identity of a whole state. A problem is reported, so that the state is still saved. */
  follow(state: Value, cause: "read" | "update"): void {
    const { identity, root } = this.#resource;
    if (!identity) return;
    const refusals = this.#call.clientRefusals;
    try {
      const before = this.#value;
      const after = identity.of(state, this.#call, false);
      if (this.#call.clientRefusals > refusals) return;
      this.#value = keepingSpelling(identity.root, before, after);
      this.#requireSame(before, after, cause);
    } catch (thrown) {
      if (this.#call.clientRefusals > refusals) return;
      this.#call.diagnostics.push(...diagnose(thrown, "Invalid identity", { root, path: [] }));
    }
  }

  /** Gains an identity if it has none and part of a state is enough. The next read can do the rest. */
  glean(state: Value): void {
    if (this.#value === null) this.#value = this.#gleaned(state);
  }

  /**
   * After an import or a move, the identity is only a guess: the user may have given an alias. So
   * the next read may correct it.
   */
  guess(state: Value, privateData: PrivateData): void {
    this.#value = this.#call.identity;
    this.glean(state);
    if (this.#value !== null) privateData.set(GUESSED, true);
  }

  /** `follow` for a refresh. */
  confirm(state: Value, privateData: PrivateData): void {
    const guess = this.#value !== null && privateData.get(GUESSED) ? this.#value : null;
    if (guess !== null) this.#value = null;
    this.follow(state, "read");
    // It stays a guess while `from` waits for the provider's configuration.
    if (this.#value === null) this.#value = guess;
    else if (guess !== null) privateData.delete(GUESSED);
  }

  /** Stops an update that is sure to change the identity, before it has changed anything. */
  checkUpdate(planned: Value): void {
    this.#requireSame(this.#value, this.#gleaned(planned), "plan");
  }

  #gleaned(state: Value): Value {
    try {
      return state === null ? null : (this.#resource.identity?.of(state, this.#call, true) ?? null);
    } catch {
      return null;
    }
  }

  #requireSame(before: Value, after: Value, cause: keyof typeof remedies): void {
    const { identity } = this.#resource;
    if (!identity || identity.mutable || after === null) return;
    const changed = fieldsOf(identity.root).filter(({ name, node }) => {
      const [old, fresh] = [attributeOf(before, name), attributeOf(after, name)];
      return old !== null && isWhollyKnown(fresh) && !matches(node, old, fresh, whereKnown);
    });
    if (changed.length === 0) return;
    const names = changed.map(({ name }) => name).join(" and ");
    throw new ProviderError("Identity changed", {
      detail: `The object's identity has another ${names} than the one saved. ${remedies[cause]}`,
    });
  }
}

const mutable = "or declare the identity mutable";
const remedies = {
  plan: `An update cannot change it. This is a provider bug. Add requiresReplace(), ${mutable}.`,
  update: `update() changed it. This is a provider bug. Replace the object instead, ${mutable}.`,
  read: `The provider may be looking at a different object: check its account and endpoint. If this is the right one, remove it from the state and import it. The provider's authors can also correct read(), ${mutable}.`,
};

function keepingSpelling(root: SchemaNode, before: Value, after: Value): Value {
  return before !== null && matches(root, before, after, whereKnown) ? before : after;
}
