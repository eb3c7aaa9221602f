import { serve } from "@planwright/provider";
import { note } from "./note.ts";
import { provider } from "./provider.ts";

await serve(provider, [note]);
