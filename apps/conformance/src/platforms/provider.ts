// Keeps notes on an HTTPS server, and passes the types of the random provider to its Go executable.
import { get } from "node:https";
import { passThrough } from "@planwright/mux";
import { defineProvider, providerVersion, s, serve, sleep } from "@planwright/provider";

const provider = defineProvider({ name: "random" });

const note = provider.resource("note", {
  schema: { url: s.string(), text: s.string(), hangs: s.bool().default(false) },
  async create({ planned, checkpoint, signal }) {
    const headers = { "user-agent": `${process.arch} ${providerVersion()} ${process.pid}` };
    await fetch(planned.url, { method: "PUT", body: planned.text, headers, signal });
    checkpoint(planned);
    if (planned.hangs) {
      await fetch(`${planned.url}-hangs`, { method: "PUT", headers, signal });
      await sleep("10m", { signal });
    }
    return planned;
  },
  read: ({ state }) =>
    new Promise((resolve, reject) => {
      get(state.url, async (reply) =>
        resolve({ ...state, text: (await reply.toArray()).join("") }),
      ).on("error", reject);
    }),
  delete: () => {},
});

await serve(provider, [note, passThrough({ executable: "old-random" })]);
