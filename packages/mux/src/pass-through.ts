import { dirname, resolve } from "node:path";
import type { Definition } from "@planwright/provider";
import { define } from "@planwright/provider/internal";
import { Child } from "./child.ts";
import { muxService } from "./service.ts";

/** What `passThrough` takes. */
export interface PassThroughOptions {
  /**
   * The existing provider, of protocol 5 or 6: its name under `planwright.executables` in
   * package.json, which ships it beside this provider, or an absolute path.
   */
  readonly executable: string;
  /** Its command-line arguments. */
  readonly args?: readonly string[];
  /** Milliseconds that it may take to start. The default is 60,000. */
  readonly startTimeout?: number;
}

/**
 * A definition for `serve` that leaves every type and function which is not defined here to an
 * existing provider executable. Both must have the same provider block, and both are configured
 * with it. An argument that the user leaves out gets the existing provider's default on both sides,
 * as far as that provider reports it.
 */
export function passThrough(options: PassThroughOptions): Definition {
  const { executable, args = [], startTimeout = 60_000 } = options ?? {};
  if (typeof executable !== "string" || executable === "") {
    throw new TypeError('passThrough() needs an executable, such as { executable: "old-acme" }.');
  }
  if (typeof startTimeout !== "number" || !(startTimeout > 0)) {
    throw new TypeError("The startTimeout of passThrough() is a number of milliseconds above 0.");
  }
  return define("layer", executable, () => {
    // One definition may be served several times over, as it is in tests.
    const children: Child[] = [];
    return {
      wrap(own, provider) {
        const child = new Child({ executable: locate(executable), args, startTimeout });
        children.push(child);
        return muxService(own, provider, child);
      },
      close: async () => void (await Promise.all(children.map((child) => child.close()))),
    };
  });
}

/** Never the working directory or the PATH, which belong to the provider's user. */
function locate(executable: string): string {
  const directory = process.env.PLANWRIGHT_EXECUTABLES_DIR ?? dirname(process.execPath);
  const extension = process.platform === "win32" && !/\.exe$/i.test(executable) ? ".exe" : "";
  return resolve(directory, executable + extension);
}
