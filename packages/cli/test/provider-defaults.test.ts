import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeMsgpack, encodeMsgpack } from "@planwright/types";
import { expect, test } from "vitest";
import { providerFile } from "../src/commands/migrate/provider-file.ts";
import { recoverProvider } from "../src/commands/migrate/recover.ts";
import { verifyProviderBlock } from "../src/commands/verify/provider-block.ts";
import { Report } from "../src/commands/verify/report.ts";
import { wireType } from "../src/probe/values.ts";
import { likelyVariables } from "../src/probe/variables.ts";
import { temporaryDirectory } from "./support.ts";

const argument = (kind) => ({ kind: "attribute", type: { kind }, optional: true });
const members = {
  port: argument("number"),
  username: argument("string"),
  superuser: argument("bool"),
  retries: argument("number"),
};
const schema = { provider: { members }, resources: { postgresql_role: {} }, dataSources: {} };

/** Answers a validation as the legacy SDK does on protocol 5. */
function oldProvider(env) {
  const type = wireType(members);
  const validateProviderConfig = ({ config }) => {
    const { superuser } = decodeMsgpack(config.msgpack, type).entries;
    const text = 'error setting default for "superuser"';
    if (superuser === null && env.PGSUPERUSER)
      return { failure: text, cause: "refusal", problems: [{ at: "", text }] };
    const entries = {
      port: Number(env.PGPORT ?? 5432),
      username: env.PGUSER ?? null,
      superuser: superuser ?? true,
      retries: 77,
    };
    return { preparedConfig: { msgpack: encodeMsgpack({ kind: "object", entries }, type) } };
  };
  return { schema, ask: async (call) => call({ validateProviderConfig }) };
}

/** Go stores strings with nothing between them. */
async function variablesOfOld() {
  const path = join(await temporaryDirectory(), "old");
  await writeFile(path, "NOTIFYPGPORTPGUSERREVOKEselectPGSUPERUSERGODEBUG");
  return likelyVariables(path, schema);
}

test("migrate names a default's variable, and writes no default as a constant", async () => {
  const variables = await variablesOfOld();
  const probes = { plain: oldProvider({}), marked: oldProvider(variables), variables };
  const recovered = await recoverProvider(probes);
  const naming = { name: "postgresql", typePrefix: "postgresql" };
  const [shim, native] = ["shim", "native"].map((style) =>
    providerFile(naming, { members }, recovered, style),
  );
  expect(shim).toContain('defaultFunc: envDefaultFunc("PGPORT", 5432)');
  expect(shim).toContain('defaultFunc: envDefaultFunc("PGUSER", null)');
  for (const text of [shim, native]) {
    expect(text).toContain("// TODO: Its default comes from PGPORT");
    expect(text).toContain("// TODO: Copy its default, which is 77 while no variable is set.");
    expect(text.replace(/\/\/.*/g, "")).not.toMatch(/default[:(]|77/);
  }
});

test("without the mux, a constant fails where the old provider reads a variable", async () => {
  const variables = await variablesOfOld();
  const findings = async (defaultsFor) => {
    const both = (env) => {
      const json = Buffer.from(JSON.stringify({ fronts: false, defaults: defaultsFor(env) }));
      return { old: oldProvider(env), current: { ask: async () => ({ result: { json } }) } };
    };
    const report = new Report();
    await verifyProviderBlock(report, { plain: both({}), marked: both(variables), variables });
    expect(report.coverage().join()).toContain("not compared: defaults from other variables");
    return report.findings();
  };
  const faithful = ({ PGPORT = "5432", PGUSER = "", PGSUPERUSER = "true" }) => ({
    port: PGPORT,
    username: PGUSER,
    superuser: PGSUPERUSER,
    retries: "77",
  });
  expect(await findings(faithful)).toEqual([]);
  expect(await findings(() => ({ ...faithful({}), retries: "3" }))).toEqual([
    `provider
  default of port: only the old provider reads PGPORT
  default of superuser: only the old provider reads it from a variable
  default of retries: old "77", new "3"
  default of username: only the old provider reads PGUSER`,
  ]);
});
