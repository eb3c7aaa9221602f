import type { Definition } from "@planwright/provider";
import { accessToken } from "./access-token.ts";
import { cdn } from "./cdn.ts";
import { cdnHostname } from "./cdn-hostname.ts";
import { cluster } from "./cluster.ts";
import { clusterLookup } from "./cluster-lookup.ts";
import { legacyCdn } from "./legacy-cdn.ts";
import { mergePatch } from "./merge-patch.ts";
import { purgeCache } from "./purge-cache.ts";
import { restObject } from "./rest-object.ts";
import { restQuery } from "./rest-query.ts";
import { site } from "./site.ts";
import { siteList } from "./site-list.ts";
import { stage } from "./stage.ts";
import { tour } from "./tour.ts";

export const definitions: readonly Definition[] = [
  restObject,
  restQuery,
  tour,
  cluster,
  clusterLookup,
  site,
  cdn,
  legacyCdn,
  cdnHostname,
  stage,
  mergePatch,
  accessToken,
  siteList,
  purgeCache,
];
