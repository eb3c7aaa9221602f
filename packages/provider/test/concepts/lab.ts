import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineProvider, requiresReplace, s, serve, sleep } from "../../src/index.ts";

// A provider for the tests that need a real CLI. Its objects are files in the working directory.
const lab = defineProvider({ name: "lab" });

const fileOptions = {
  schema: { name: s.string().plan(requiresReplace()), text: s.string().default("empty") },
  import: "{name}",
  create: ({ planned, checkpoint }) => {
    writeFileSync(planned.name, planned.text);
    checkpoint({});
    if (planned.text === "fail") throw new Error("The second step failed.");
    return planned;
  },
  read: ({ state: { name } }) =>
    existsSync(name) ? { name, text: readFileSync(name, "utf8") } : null,
  update: ({ planned }) => {
    writeFileSync(planned.name, planned.text);
    return planned;
  },
  delete: ({ state }) => rmSync(state.name, { force: true }),
};

await serve(lab, [
  lab.resource("plain", fileOptions),
  lab.resource("file", {
    ...fileOptions,
    generateConfig: ({ config }) => ({ ...config, text: config.text?.toUpperCase() }),
    moves: [{ type: "lab_plain", convert: ({ state }) => state }],
    identity: {
      schema: { name: s.string() },
      version: 1,
      upgraders: { 0: ({ state }) => ({ name: state.file }) },
    },
  }),
  lab.function("same", {
    parameters: { value: s.dynamic() },
    returns: s.dynamic(),
    call: ({ args }) => args.value,
  }),
  lab.function("largest", {
    parameters: { floor: s.number().nullable() },
    variadic: { numbers: s.number().validate((n) => (n < 0 ? "must not be negative" : undefined)) },
    returns: s.number(),
    call: ({ args }) => Math.max(args.floor ?? 0, ...args.numbers),
  }),
  lab.function("address", {
    parameters: {
      scheme: s.string(),
      server: s.object({ host: s.string(), port: s.int().default(443) }),
    },
    returns: s.object({ url: s.string(), note: s.string().optional() }),
    call: ({ args: { scheme, server }, fail }) =>
      server.host === ""
        ? fail("The host is empty", { path: "server.host" })
        : { url: `${scheme}://${server.host}:${server.port}` },
  }),
  lab.ephemeralResource("lease", {
    schema: { token: s.string().computed() },
    open: () => ({ result: { token: "t" }, privateData: "opened", renewAt: new Date() }),
    renew: ({ privateData }) => {
      writeFileSync("renewed", "");
      return { privateData: `${privateData}, renewed` };
    },
    close: ({ privateData }) => writeFileSync("closed", privateData),
  }),
  lab.action("hang", {
    schema: { key: s.string().writeOnly() },
    invoke: async ({ config, progress, signal }) => {
      progress(`Waiting with ${config.key}`);
      await sleep("10m", { signal }).finally(() => writeFileSync("stopped", config.key));
    },
  }),
]);
