import { createLogger } from "@planwright/protocol";

import { refuseToBypassProxy } from "./unsupported-proxy.ts";

/** Go never sends these through a proxy. */
const LOOPBACK = "localhost,127.0.0.1,[::1]";

/** Sends `fetch`, `node:http` and `node:https` through the proxies that a Go provider would use. */
export function useProxyVariables(): void {
  const proxies = ["HTTP_PROXY", "HTTPS_PROXY"].filter(read);
  if (proxies.length === 0) return;
  for (const name of proxies) {
    const url = read(name).includes("://") ? read(name) : `http://${read(name)}`;
    // They mean the same to Go, and Node.js would drop every proxy on meeting the first.
    write(name, url.replace(/^socks5h:/i, "socks5:"));
  }
  if (proxies.some((name) => !/^https?:/i.test(read(name)))) refuseToBypassProxy();
  const exempt = read("NO_PROXY");
  write("NO_PROXY", exempt.trim() === "*" ? "*" : [exempt, LOOPBACK].filter(Boolean).join());
  try {
    // Loaded late, since most runs have no proxy. Node.js has this function from 24.14.
    process.getBuiltinModule("node:http").setGlobalProxyFromEnv?.();
  } catch {
    // The error quotes the URL, with its password.
    createLogger().warn(`${proxies.join(" or ")} is not an http or https URL.`);
  }
}

/** Go prefers the upper-case name, and Node.js the other. */
function read(name: string): string {
  return process.env[name] || process.env[name.toLowerCase()] || "";
}

function write(name: string, value: string): void {
  process.env[name] = value;
  process.env[name.toLowerCase()] = value;
}
