import { encodeSchemaResponse } from "@planwright/protocol";
import type { LoadedSchema } from "../../schema/load.ts";
import type { LineTable } from "./line-table.ts";

/** Bytecode starts with its JIT compiler held back, since start-up code runs once. */
const RESUME_JIT = "setTimeout(() => globalThis.Bun.unsafe.setJITPolicy(1), 200).unref();";

/** Windows has no launcher to set this. */
const NO_CRASH_REPORTS = 'globalThis.process.env.BUN_ENABLE_CRASH_REPORTING = "0";';

/** A user sets this for other programs, and it would let this one trust any server. */
const ALWAYS_VERIFY = "delete globalThis.process.env.NODE_TLS_REJECT_UNAUTHORIZED;";

/**
 * As on Node.js, where undici shares the dispatcher that obeys the proxy variables. It can load before
 * the SDK has read them. With a URL that it refuses, its requests fail and do not go direct.
 */
const ADOPT_UNDICI = `adoptUndici(undici) {
  if (this.undici) return undici;
  const { env } = globalThis.process;
  const [httpProxy, httpsProxy] = [env.HTTP_PROXY || env.http_proxy, env.HTTPS_PROXY || env.https_proxy]
    .map((url) => url && !url.includes("://") ? "http://" + url : url);
  if (httpProxy || httpsProxy) {
    const refuse = () => { throw new Error("This version of undici cannot use the proxy in HTTPS_PROXY or HTTP_PROXY."); };
    try { undici.setGlobalDispatcher(new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy })); }
    catch { if (undici.EnvHttpProxyAgent) undici.setGlobalDispatcher({ dispatch: refuse }); }
  }
  this.undici = { exports: undici, defaultDispatcher: undici.getGlobalDispatcher() };
  return undici;
}`;

/**
 * What runs before the provider's modules, on one line so that theirs keep their numbers. It lets
 * `serve` answer the CLI's first calls without building a schema or starting another provider.
 */
export function prelude(
  loaded: LoadedSchema,
  lines: LineTable,
  version: string | undefined,
): string {
  const identities = Object.entries(loaded.identitySchemas).map(([name, each]) => {
    const attributes = each.identityAttributes.map(
      ({ type, ...rest }) => `{ ...${JSON.stringify(rest)}, type: ${bytes(type)} }`,
    );
    return `[${JSON.stringify(name)}]: { version: ${each.version}n, identityAttributes: [${attributes}] }`;
  });
  const members = [
    `version: ${JSON.stringify(version)}`,
    `schema: () => ${bytes(encodeSchemaResponse(loaded.response))}`,
    `identitySchemas: () => ({ ${identities} })`,
    `lineTable: () => ${bytes(Buffer.from(JSON.stringify(lines)))}`,
    ADOPT_UNDICI.replaceAll("\n", ""),
  ];
  return `globalThis.planwrightBuild = { ${members.join(", ")} }; ${NO_CRASH_REPORTS} ${ALWAYS_VERIFY} globalThis.${RESUME_JIT}`;
}

function bytes(data: Uint8Array): string {
  return `globalThis.Buffer.from("${Buffer.from(data).toString("base64")}", "base64")`;
}
