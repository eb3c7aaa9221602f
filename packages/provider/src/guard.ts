import { guardStdout, setLogFilter } from "@planwright/protocol";
import { prepareNetwork } from "./runtime/network.ts";
import { mapStacksToSource } from "./runtime/stacks.ts";
import { hideSecrets } from "./secrets/log-filter.ts";
import { wrapExit } from "./service/exit-requests.ts";

// On import, because an author's own modules load and may print before `serve` is reached.
guardStdout();
setLogFilter(hideSecrets);
mapStacksToSource();
if (process.env.TF_PLUGIN_MAGIC_COOKIE) {
  wrapExit();
  prepareNetwork();
}
