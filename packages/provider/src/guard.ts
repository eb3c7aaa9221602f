import { guardStdout } from "@planwright/protocol";

// On import, because an author's own modules may print before `serve` is reached.
guardStdout();
