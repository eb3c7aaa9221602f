import { serve } from "@planwright/provider";
import { definitions } from "./definitions.ts";
import { sample } from "./provider.ts";

await serve(sample, definitions, { address: "example.com/planwright/sample" });
