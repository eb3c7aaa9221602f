import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startSampleApi } from "@planwright/sample-api";
import { onTestFinished } from "vitest";

export const clis = ["terraform", "tofu"] as const;
export const address = "example.com/planwright/sample";

/** The executable that users would get, as `providers` for a workspace or an acceptance test. */
export function builtProviders() {
  const executable = fileURLToPath(new URL("../dist/terraform-provider-sample", import.meta.url));
  if (!existsSync(executable)) throw new Error(`${executable} is missing. Run npm run build.`);
  return { [address]: executable };
}

/** A sample API of its own for the current test, with the options that point a provider at it. */
export async function sampleApi(options: { token?: string } = {}) {
  const api = await startSampleApi(options);
  onTestFinished(() => api.close());
  const send = async (method: string, path: string, body?: unknown) => {
    const response = await fetch(api.url + path, {
      method,
      headers: options.token ? { authorization: `Bearer ${options.token}` } : {},
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text === "" ? undefined : JSON.parse(text);
  };
  return {
    url: api.url,
    /** A string body is sent as it is, so that it can hold any number. */
    send,
    fault: (fault: object) => send("POST", "/_test/faults", fault),
    requests: () => send("GET", "/_test/requests"),
    setup: { providers: builtProviders(), env: { SAMPLE_ENDPOINT: api.url } },
  };
}
