// The shim's side of the suite: a real provider with one resource for each case.
import { readFileSync } from "node:fs";
import { legacyDataSource, legacyProvider, legacyResource, TypeString } from "@planwright/legacy";
import { serve } from "@planwright/provider";
import { type Stage, scriptedDataSource, scriptedResource } from "./script.ts";
import type { ResourceSpec } from "./spec.ts";

const specs: ResourceSpec[] = JSON.parse(readFileSync(process.env.CONFORMANCE_SPECS ?? "", "utf8"));
const provider = legacyProvider({ name: "oracle" });
const stage: Stage = { script: { probes: [] }, answers: [] };

// Reading it hands over the answers so far, and sets the script for the next call.
const stageDoor = legacyDataSource(provider, "stage", {
  schema: {
    script: { type: TypeString, required: true },
    answers: { type: TypeString, computed: true },
  },
  read(d) {
    d.set("answers", JSON.stringify(stage.answers.splice(0)));
    stage.script = JSON.parse(d.get("script"));
  },
});

await serve(provider, [
  stageDoor,
  ...specs.flatMap((spec, index) => [
    legacyResource(provider, `case${index}`, scriptedResource(spec, stage)),
    legacyDataSource(provider, `case${index}`, scriptedDataSource(spec, stage)),
  ]),
]);
