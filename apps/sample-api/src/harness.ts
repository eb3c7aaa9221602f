import * as v from "valibot";
import { byMethod, notFound, type Reply, type Request } from "./http.ts";
import { integer, isObject, parseInput } from "./input.ts";
import { plant } from "./routes.ts";
import type { Store } from "./store.ts";

const count = integer(0, Number.MAX_SAFE_INTEGER);

// Strict, so that a misspelt option fails its test instead of weakening it.
const faultInput = v.strictObject(
  {
    method: v.optional(v.pipe(v.string(), v.toUpperCase())),
    path: v.optional(v.pipe(v.string(), v.startsWith("/", "must start with /")), "/"),
    skip: v.optional(count, 0),
    times: v.optional(count, 1),
    when: v.optional(v.picklist(["before", "after"]), "before"),
    effect: v.optional(v.picklist(["status", "hang", "drop"]), "status"),
    status: v.optional(integer(200, 599), 500),
    body: v.optional(v.unknown(), { message: "Injected fault." }),
  },
  ({ expected }) => (expected === "never" ? "is not an option" : "must be an object"),
);

/** The body of `POST /_test/faults`. */
export type Fault = v.InferInput<typeof faultInput>;

export type ArmedFault = v.InferOutput<typeof faultInput>;

/** An element of the reply to `GET /_test/requests`. */
export interface ReceivedRequest {
  readonly method: string;
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  readonly body?: unknown;
}

const maxRequestsKept = 10_000;

/** The `/_test/` routes, through which a test watches the service and makes it misbehave. */
export class Harness {
  readonly #store: Store;
  #requests: ReceivedRequest[] = [];
  #faults: ArmedFault[] = [];

  constructor(store: Store) {
    this.#store = store;
  }

  record({ method, path, query, body }: Request): void {
    const secret = path.startsWith("/clusters") && isObject(body) && body.password != null;
    this.#requests.push({
      method,
      path,
      query: Object.fromEntries(query),
      body: secret ? { ...body, password: "[redacted]" } : body,
    });
    if (this.#requests.length > maxRequestsKept) this.#requests.shift();
  }

  /** The first armed fault that matches counts the request, and strikes unless it is skipping. */
  takeFault({ method, path }: Request): ArmedFault | undefined {
    const fault = this.#faults.find(
      (armed) =>
        armed.times > 0 && (armed.method ?? method) === method && path.startsWith(armed.path),
    );
    if (fault === undefined) return undefined;
    if (fault.skip > 0) {
      fault.skip--;
      return undefined;
    }
    fault.times--;
    return fault;
  }

  serve(request: Request): Reply {
    const { path, body } = request;
    if (path === "/_test/requests") {
      return byMethod(request, {
        GET: () => ({ status: 200, body: this.#requests }),
        DELETE: () => {
          this.#requests = [];
          return { status: 204 };
        },
      });
    }
    if (path === "/_test/faults") {
      return byMethod(request, {
        GET: () => ({ status: 200, body: this.#faults.filter(({ times }) => times > 0) }),
        POST: () => {
          this.#faults.push(parseInput(faultInput, body));
          return { status: 204 };
        },
        DELETE: () => {
          this.#faults = [];
          return { status: 204 };
        },
      });
    }
    if (!path.startsWith("/_test/objects/")) throw notFound(path);
    const target = path.slice("/_test/objects".length);
    return byMethod(request, {
      PUT: () => ({ status: 200, body: plant(target, body, this.#store) }),
    });
  }
}
