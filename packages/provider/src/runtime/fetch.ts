import { trustSystemCertificates } from "./certificates.ts";

interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

/** The `undici` package, once a module of the executable has loaded it. */
interface Undici {
  readonly exports: { readonly fetch: Fetch; getGlobalDispatcher(): Dispatcher };
  readonly defaultDispatcher: Dispatcher;
}

type Input = Parameters<typeof fetch>[0];
type Options = Omit<RequestInit, "dispatcher"> & { dispatcher?: Dispatcher; timeout?: false };
type Fetch = (input: Input, options?: Options) => Promise<Response>;

/** Gives `fetch` the system's certificates, and lifts both runtimes' limit of 300 s on a silent server. */
export function adaptFetch(): void {
  const original = globalThis.fetch as Fetch;
  const send = process.versions.bun ? sendOnBun : sendOnNode;
  const adapted: Fetch = (input, options) => {
    trustSystemCertificates();
    return send(original, input, options);
  };
  globalThis.fetch = Object.assign(adapted, original) as typeof fetch;
}

/** Bun's own `fetch` would ignore a dispatcher, and go direct where a proxy was meant. */
async function sendOnBun(original: Fetch, input: Input, options?: Options): Promise<Response> {
  const { undici } =
    (globalThis as { planwrightBuild?: { undici?: Undici } }).planwrightBuild ?? {};
  const isReplaced = undici && undici.exports.getGlobalDispatcher() !== undici.defaultDispatcher;
  if (!options?.dispatcher && !isReplaced)
    return original(...extended(input, options, { timeout: false }));
  if (!undici) {
    throw new TypeError(
      "fetch cannot use this dispatcher here. Take it from the undici package, and run the provider on Node.js or as an executable.",
    );
  }
  // undici takes neither this runtime's Request nor its FormData.
  const request = new Request(input, options as RequestInit);
  const { url, method, redirect, signal } = request;
  const headers = [...request.headers];
  const body = request.body && (await request.arrayBuffer());
  const dispatcher = options?.dispatcher ?? withoutTimeouts(undici.exports.getGlobalDispatcher);
  return undici.exports.fetch(url, { method, headers, body, redirect, signal, dispatcher });
}

/** Node.js keeps its dispatcher under a shared symbol, whose number rose with undici 8. */
const GLOBAL_DISPATCHER = Symbol.for(
  `undici.globalDispatcher.${Number.parseInt(process.versions.undici ?? "", 10) >= 8 ? 2 : 1}`,
);

/** Node.js makes its dispatcher only when `fetch` is first called. */
function withoutTimeouts(current: () => Dispatcher): Dispatcher {
  return {
    dispatch: (options, handler) =>
      current().dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  };
}

function sendOnNode(original: Fetch, input: Input, options?: Options): Promise<Response> {
  const dispatcher =
    options?.dispatcher ?? withoutTimeouts(() => Reflect.get(globalThis, GLOBAL_DISPATCHER));
  return original(...extended(input, options, { dispatcher }));
}

/** The options can be a `Request`, whose members are getters that a spread would miss. */
function extended(input: Input, options: Options | undefined, more: Options): Parameters<Fetch> {
  return options instanceof Request
    ? [new Request(input, options), more]
    : [input, { ...options, ...more }];
}
