import { defineConfig } from "vitest/config";

// Tests import each package's source, so that they need no build.
const conditions = ["planwright-source"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "{scripts,docs}/test/**/*.test.ts"],
    env: { CHECKPOINT_DISABLE: "1", DO_NOT_TRACK: "1" },
    // The default leaves a core free, which on two cores runs one file at a time.
    maxWorkers: "100%",
    // Generous, since a real CLI on a busy machine is slow and no test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
