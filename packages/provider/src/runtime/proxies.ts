import { createLogger } from "@planwright/protocol";

/** Go never sends these through a proxy. */
const LOOPBACK = "localhost,127.0.0.1,[::1]";

/** Sends `fetch`, `node:http` and `node:https` through the proxies that a Go provider would use. */
export function useProxyVariables(): void {
  const proxies = ["HTTP_PROXY", "HTTPS_PROXY"].filter(read);
  if (proxies.length === 0) return;
  for (const name of proxies) {
    const url = read(name).includes("://") ? read(name) : `http://${read(name)}`;
    write(name, url);
    if (!/^https?:/i.test(url)) warn(name);
  }
  const exempt = read("NO_PROXY");
  write("NO_PROXY", exempt.trim() === "*" ? "*" : [exempt, LOOPBACK].filter(Boolean).join());
  try {
    // Loaded late, since most runs have no proxy. Node.js has this function from 24.14.
    process.getBuiltinModule("node:http").setGlobalProxyFromEnv?.();
  } catch {
    // The error quotes the URL, with its password.
    warn(proxies.join(" or "));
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

function warn(name: string): void {
  createLogger().warn(`${name} is not an http or https URL, so some requests will not use it.`);
}
