import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { extractZip } from "../../../scripts/tools/zip.mjs";
import { clis, sampleApi } from "./support.ts";

const password = "correct-horse-battery";

// The token is the second cluster's password, and the credential of the provider that makes it.
const config = `
  variable "password" {
    type      = string
    ephemeral = true
  }
  ephemeral "sample_access_token" "run" { scope = "clusters" }
  provider "sample" {
    alias = "scoped"
    token = ephemeral.sample_access_token.run.token
  }
  resource "sample_cluster" "own" {
    name                = "plain-to-see"
    password_wo         = var.password
    password_wo_version = 1
  }
  resource "sample_cluster" "scoped" {
    provider    = sample.scoped
    name        = "scoped"
    password_wo = ephemeral.sample_access_token.run.token
  }`;

test.each(clis)("%s keeps no write-only or ephemeral value in any file or log", async (cli) => {
  const api = await sampleApi({ token: "root-token" });
  const { url, tokens } = await recordingTokens(api.url);
  const env = { SAMPLE_ENDPOINT: url, SAMPLE_TOKEN: "root-token", TF_VAR_password: password };
  const workspace = await createWorkspace({ cli, providers: api.setup.providers, env });
  onTestFinished(() => workspace.dispose());
  await workspace.write(config);

  const traced = { env: { TF_LOG: "trace", TF_LOG_PATH: "trace.log" } };
  const plan = await workspace.plan(traced);
  const applied = await workspace.apply({ ...traced, plan });
  const { values } = await workspace.state();
  await api.send("POST", `/clusters/${values["sample_cluster.own"].id}/login`, { password });
  await api.send("POST", `/clusters/${values["sample_cluster.scoped"].id}/login`, {
    password: tokens.at(-1),
  });
  expect((await api.send("GET", "/access-tokens")).items).toEqual([]);

  // Only a write-only value changes, so there is nothing to do.
  const other = { env: { ...traced.env, TF_VAR_password: `${password}-2` } };
  const again = await workspace.run(["plan", "-detailed-exitcode"], other);
  expect(again.exitCode, again.output).toBe(0);

  const body = { message: `Cannot accept ${password}` };
  await api.fault({ method: "PUT", path: "/clusters", status: 422, body });
  await workspace.write(config.replace("password_wo_version = 1", "password_wo_version = 2"));
  const refused = await workspace.run(["apply", "-auto-approve", "-no-color"], traced);
  expect(refused.unwrapped).toContain("Cannot accept (sensitive value)");

  const texts = {
    output: plan.output + applied.output + again.output + refused.output,
    "plan as JSON": JSON.stringify(plan.json),
  };
  const { directory } = workspace;
  await extractZip(await readFile(plan.file), join(directory, "plan"));
  for (const entry of await readdir(directory, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) texts[relative(directory, path)] = await readFile(path, "latin1");
  }
  const holding = (text: string) => Object.keys(texts).filter((name) => texts[name].includes(text));
  // The search does find what is there.
  expect(holding("plain-to-see")).toEqual(
    expect.arrayContaining(["plan/tfplan", "terraform.tfstate"]),
  );
  expect(holding("Plan of sample_cluster")).toEqual(["trace.log"]);
  expect(tokens.length).toBeGreaterThan(3);
  for (const secret of [password, ...tokens]) expect(holding(secret)).toEqual([]);
});

/** The API shows a token only once, so a proxy notes each on its way to the provider. */
async function recordingTokens(target: string) {
  const tokens: string[] = [];
  const server = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const forwarded = request(target + url, { method, headers }, async (reply) => {
      const body = await text(reply);
      if (url === "/access-tokens") tokens.push(JSON.parse(body).token);
      outgoing.writeHead(reply.statusCode, reply.headers).end(body);
    });
    incoming.pipe(forwarded);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, tokens };
}
