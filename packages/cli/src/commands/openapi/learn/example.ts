// Evaluates an example with a real CLI, which knows all of HCL.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type Json, parseJson, stringifyJson } from "@planwright/provider";
import type { Overrides, RestDescription } from "@planwright/rest";
import type { JsonObject } from "@planwright/rest/internal";
import { createWorkspace } from "@planwright/testing";
import { conditionFlags } from "../../../toolchain/bun.ts";
import type { Others } from "./mutations.ts";
import { explained, type Subject } from "./sandbox.ts";

const entry = fileURLToPath(
  new URL(`./relay-provider${extname(import.meta.url)}`, import.meta.url),
);

export interface Example {
  readonly provider: string;
  readonly hcl: string;
  /** The resource to learn, and every resource that the HCL names. */
  readonly target: string;
  readonly resources: Readonly<
    Record<string, { description: RestDescription; overrides: Overrides | undefined }>
  >;
  readonly subjectOf: (name: string) => Subject;
}

/** Creates what the example's resource depends on, and returns that resource's configuration, which is not applied. */
export async function evaluate({
  provider,
  hcl,
  target,
  resources,
  subjectOf,
}: Example): Promise<{ config: JsonObject; others: Others }> {
  const others: Others[number][] = [];
  let [config, failure]: [JsonObject | undefined, string | undefined] = [undefined, undefined];
  let pending: Promise<unknown> = Promise.resolve();

  async function answer(isCreate: boolean, type: string, values: JsonObject): Promise<Json> {
    if (isCreate && type === target) config ??= values;
    if (config) throw new Error("The example's resource is known.");
    const subject = subjectOf(type);
    const served = await subject.serve();
    const object = served.object();
    if (isCreate)
      subject.sandbox.track(object, `a ${type}`, async () => object.state && object.destroy());
    const ids = Object.fromEntries(subject.model.identity.map((name) => [name, values[name]]));
    const state = await (isCreate
      ? object.apply(values, { converges: false })
      : served.lookUp(ids)
    ).catch((error) => {
      failure ??= `The example's ${type} failed. Learn that resource too, or correct it. ${explained(error)}`;
      throw error;
    });
    const json = parseJson(stringifyJson(state)) as JsonObject;
    others.push([type, json]);
    return json;
  }

  const secret = randomUUID();
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`/${secret}/`)) return void response.writeHead(404).end();
    pending = text(request)
      .then((body) => {
        const { type, values } = parseJson(body) as { type: string; values: JsonObject };
        return answer(request.url === `/${secret}/create`, type, values);
      })
      .then(
        (state) => response.end(stringifyJson(state)),
        (error) => response.writeHead(400).end(explained(error)),
      );
  });
  const workspace = await createWorkspace({
    providers: { [`example.com/sandbox/${provider}`]: { entry, nodeArgs: conditionFlags() } },
  });
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}`;
    await workspace.write({
      "resource.tf": hcl,
      "relay.json": JSON.stringify({ name: provider, endpoint, resources }),
    });
    // The variables of an example are set as they are for Terraform.
    const variables = Object.entries(process.env).filter(([name]) => name.startsWith("TF_VAR_"));
    const env = {
      ...Object.fromEntries(variables),
      PLANWRIGHT_RELAY: join(workspace.directory, "relay.json"),
    };
    const { stderr } = await workspace.run(
      ["apply", "-auto-approve", "-no-color", "-input=false", "-parallelism=1"],
      { env },
    );
    await pending;
    if (config) return { config, others };
    throw new Error(failure ?? (stderr.trim() || `The example has no resource of its own type.`));
  } finally {
    server.close();
    server.closeAllConnections();
    await workspace.dispose();
  }
}
