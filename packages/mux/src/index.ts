export { type PassThroughOptions, passThrough } from "./pass-through.ts";
