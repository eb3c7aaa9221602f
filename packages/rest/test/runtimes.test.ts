import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { node20 } from "../../../scripts/test/consumer.ts";
import { mustRun } from "../../../scripts/test/exec.ts";
import { scratch } from "../../../scripts/test/scratch.ts";

const cpu = process.arch === "arm64" ? "aarch64" : process.arch;
const bun = createRequire(new URL("../../cli/", import.meta.url)).resolve(
  `@oven/bun-${process.platform}-${cpu}/bin/bun`,
);
const entry = fileURLToPath(new URL("../dist/index.js", import.meta.url));

const script = `
import { readFileSync } from "node:fs";
import { createClient } from ${JSON.stringify(entry)};
const endpoint = process.argv[2];
const get = (tls, path = "/", signal = new AbortController().signal) =>
  createClient({ endpoint, tls, maxReplyBytes: 1000 }).get(path, { signal }).catch((error) => error.message);
const both = { ca: "server.crt", cert: readFileSync("client.crt", "utf8"), key: "client.key" };
const client = createClient({ endpoint, tls: both });
const port = (method) => client[method]("/port", { signal: new AbortController().signal });
const ports = [await port("get"), await port("post"), await port("patch"), await port("post")];
console.log(JSON.stringify(await Promise.all([
  new Set(ports).size,
  get(both),
  get({ ca: "server.crt" }),
  get({}),
  get(both, "/slow"),
  get(both, "/large"),
  get(both, "/never", AbortSignal.timeout(200)),
])));`;

test.each([
  { runtime: "Node.js 20", executable: node20 },
  { runtime: "Bun", executable: bun },
])(
  "certificates, slow replies, the size limit and aborts work on $runtime",
  async ({ executable }) => {
    const cwd = scratch({ "main.mjs": script });
    for (const name of ["server", "client"]) {
      const flags = `-x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name}`;
      const files = `-addext subjectAltName=IP:127.0.0.1 -keyout ${name}.key -out ${name}.crt`;
      await mustRun(`openssl req ${flags} ${files}`.split(" "), { cwd });
    }
    const [key, cert, ca] = ["server.key", "server.crt", "client.crt"].map((name) =>
      readFileSync(join(cwd, name)),
    );
    const options = { key, cert, ca, requestCert: true, rejectUnauthorized: false };
    const server = createServer(options, ({ url, socket }, response) => {
      if (url === "/port") return void response.end(String(socket.remotePort));
      const answer = () =>
        response.end(JSON.stringify(url === "/large" ? "x".repeat(2000) : socket.authorized));
      // The slow reply outlasts the pool's idle timeout.
      if (url !== "/never") setTimeout(answer, url === "/slow" ? 1300 : 0);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const output = await mustRun(
      [executable, "main.mjs", `https://127.0.0.1:${server.address().port}`],
      { cwd },
    );
    expect(JSON.parse(output)).toEqual([
      // No POST or PATCH goes over a connection that the server may be closing.
      4,
      true,
      false,
      "GET / got no reply",
      true,
      "The reply to GET /large is too large",
      "GET /never got no reply",
    ]);
  },
);
