import type { Definition } from "@planwright/provider";
import { restObject } from "./rest-object.ts";
import { restQuery } from "./rest-query.ts";
import { tour } from "./tour.ts";

export const definitions: readonly Definition[] = [restObject, restQuery, tour];
