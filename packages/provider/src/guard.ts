import { guardStdout, setLogFilter } from "@planwright/protocol";
import { hideSecrets } from "./secrets/log-filter.ts";
import { wrapExit } from "./service/exit-requests.ts";

// On import, because an author's own modules load and may print before `serve` is reached.
guardStdout();
setLogFilter(hideSecrets);
if (process.env.TF_PLUGIN_MAGIC_COOKIE) wrapExit();
