import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startSampleApi } from "@planwright/sample-api";
import { createWorkspace } from "@planwright/testing";
import { tellStory } from "./story.ts";

const suffix = process.platform === "win32" ? ".exe" : "";
const executable = fileURLToPath(
  new URL(`../dist/terraform-provider-sample${suffix}`, import.meta.url),
);

/** `cli` is `terraform`, `tofu` or a path. Without it, whichever is found. */
async function demo(cli: string | undefined): Promise<void> {
  if (!existsSync(executable)) throw new Error(`${executable} is missing. Run npm run build.`);
  // A signal or a closed pipe ends the story after its current step, so that there is time to clean up.
  const interruption = new AbortController();
  const interrupt = () => interruption.abort(new Error("The demo was interrupted."));
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt).stdout.on("error", interrupt);

  const api = await startSampleApi();
  try {
    const workspace = await createWorkspace({
      cli,
      providers: { "example.com/planwright/sample": executable },
      env: { SAMPLE_ENDPOINT: api.url },
    });
    try {
      console.log(`The sample API is at ${api.url}, and the provider is ${executable}.`);
      await tellStory(workspace, api.url, interruption.signal);
    } finally {
      await workspace.dispose();
    }
  } finally {
    await api.close();
  }
}

await demo(process.argv[2]).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
