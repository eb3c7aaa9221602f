import { parseArgs } from "node:util";
import { startSampleApi } from "./server.ts";

const usage = "Usage: main.js [--port PORT] [--data DIR] [--token TOKEN]";

try {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "0" },
      data: { type: "string" },
      token: { type: "string" },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error("--port takes a number from 0 (any free port) to 65535.");
  }
  const api = await startSampleApi({
    port: Number(values.port),
    dataDir: values.data,
    token: values.token,
  });
  console.log(api.url);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, api.close);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${usage}`);
  process.exitCode = 1;
}
