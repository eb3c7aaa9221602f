import type { Agent, ClientRequest } from "node:http";

type Environment = Readonly<Record<string, string | undefined>>;

interface Target {
  readonly host?: string;
  readonly port?: number | string;
  readonly socketPath?: string;
}

/** What agents and requests have beyond their declared types. */
interface Internals extends Agent {
  readonly protocol: string;
  readonly options: { readonly proxyEnv?: Environment };
  addRequest(request: Request, target: Target): void;
}
type Request = ClientRequest & { onSocket(socket: undefined, error: Error): void };

/**
 * `node:http` and `node:https` pass over a proxy that is not HTTP, such as SOCKS, and go direct. This
 * fails those requests instead. An agent that does not read the proxy variables is left alone.
 */
export function refuseToBypassProxy(): void {
  const http = process.getBuiltinModule("node:http");
  const https = process.getBuiltinModule("node:https");
  const prototype = http.Agent.prototype as Internals;
  const { addRequest } = prototype;
  prototype.addRequest = function (this: Internals, request, target) {
    const isGlobal = [http.globalAgent, https.globalAgent].includes(this);
    const env = this.options.proxyEnv ?? (isGlobal ? process.env : {});
    const name = this.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
    const scheme = /^(?!https?:)(\w+):\/\//i.exec(env[name] ?? "")?.[1];
    if (!scheme || target.socketPath || isExempt(target, env.NO_PROXY ?? ""))
      return addRequest.call(this, request, target);
    const message =
      `${name} names a ${scheme} proxy, and this provider can use only an http or https one. ` +
      `Set another, or add ${target.host} to NO_PROXY to reach it directly.`;
    request.onSocket(undefined, new Error(message));
  };
}

function isExempt({ host = "", port }: Target, list: string): boolean {
  const name = (host.includes(":") ? `[${host}]` : host).toLowerCase();
  return list.split(",").some((entry) => {
    const domain = entry
      .trim()
      .toLowerCase()
      .replace(/^\*?\./, "");
    return (
      domain === "*" || [name, `${name}:${port}`].some((it) => `.${it}`.endsWith(`.${domain}`))
    );
  });
}
