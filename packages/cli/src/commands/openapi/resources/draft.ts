import type { AttributeDescription } from "@planwright/rest";
import type { Endpoint } from "../document/api.ts";
import type { Views } from "./fields.ts";

/** An operation of the document. `path` has the entry's names for its parameters, so a newer document renames no attribute. */
export interface Use {
  readonly endpoint: Endpoint;
  readonly path: string;
}

/** A resource's attributes, while its parameters are being bound. */
export interface Draft extends Views {
  readonly create: Use;
  /** The attribute for each wire name. */
  readonly names: ReadonlyMap<string, string>;
  readonly attributes: Map<string, AttributeDescription>;
}
