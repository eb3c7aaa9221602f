export { findBun } from "./toolchain/bun.ts";
