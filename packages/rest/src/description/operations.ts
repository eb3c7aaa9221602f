import type { Json } from "@planwright/provider";
import type { Paging } from "../client/options.ts";
import type { Reply } from "../client/reply.ts";
import type { WirePath } from "../json.ts";

/** One request of a resource. Where `request` is all there is to say, give just that string. */
export interface Operation<Name extends string = string> {
  /** The method and the path template, such as `"GET /pools/{pool_name}"`. It may have a query. */
  readonly request: string;
  /** The attribute for each placeholder. By default, the snake case of the placeholder's name. */
  readonly params?: Readonly<Record<string, Name>>;
  /** Query parameters, each with the attribute that gives it. An unset one is left out. */
  readonly query?: Readonly<Record<string, Name>>;
  /** Sent with this request. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Where the reply has the object. By default, the resource's `envelope`. `[]` is the whole reply. */
  readonly envelope?: WirePath;
  /** Members that the body always has. */
  readonly body?: Readonly<Record<string, Json>>;
  /** The body's media type. JSON by default. Both form types are encoded as forms. */
  readonly contentType?: string;
  /** How to follow a background operation. A 202 reply's `Location` is followed without this. */
  readonly poll?: Poll;
}

/** A request that sends attributes. */
export interface WriteOperation<Name extends string = string> extends Operation<Name> {
  /** The attributes that its body takes. By default, each that a user can set and no URL carries. */
  readonly fields?: readonly Name[];
  /** Where the body has the object. By default, the resource's `wrap`. */
  readonly wrap?: WirePath;
}

/** The request that makes the object. */
export interface CreateOperation<Name extends string = string> extends WriteOperation<Name> {
  /**
   * The status with which the API hands back an object that was already there. False turns off the
   * other sign of that: a 200 whose time of creation is over a minute old.
   */
  readonly existing?: number | false;
  /** The reply has no id, so the new object is the one item of `list` with the same values of these attributes. */
  readonly findBy?: readonly Name[];
  /** The object always exists, as settings do, so create writes over it. */
  readonly overwrite?: boolean;
}

/** The request that changes the object. */
export interface UpdateOperation<Name extends string = string> extends WriteOperation<Name> {
  /** Attributes that every update must carry, whether or not they are configured. */
  readonly required?: readonly Name[];
  /** `"all"` configured values, the default; just the `"changed"` ones; or `"each"` change alone. */
  readonly send?: "all" | "changed" | "each";
}

/** A request whose reply has many objects. */
export interface ListOperation<Name extends string = string> extends Operation<Name> {
  /** Where a page has its array. By default, the page is the array. */
  readonly items?: WirePath;
  /** By default, `Link` headers are followed. */
  readonly paging?: Paging;
}

/** The request that gets the object. */
export interface ReadOperation<Name extends string = string> extends ListOperation<Name> {
  /** The reply is a list, and the object is the item with the same values of these attributes. */
  readonly find?: readonly Name[];
}

/** A member that says how far some work has come. Letter case is ignored. */
export interface Progress {
  readonly status: WirePath;
  readonly done: readonly (string | number | boolean)[];
  readonly failed?: readonly (string | number | boolean)[];
}

/** How to follow a background operation. What is left out is found by the usual names. */
export interface Poll extends Partial<Progress> {
  /** Such as `"GET /jobs/{job.id}"`. Each placeholder is a place in the first reply, or an attribute. */
  readonly request?: string;
  /** Where the first reply has the URL to poll. */
  readonly url?: WirePath;
  /** Where the finished operation has the object. */
  readonly result?: WirePath;
}

/**
 * A reply that means that the object is gone, besides 404 and 410: a status; `"empty"`, for a success
 * with null, `[]`, `{}` or no body at the envelope; a status whose body includes some text; a member of the object
 * with some value; or a function.
 */
export type Gone =
  | number
  | "empty"
  | { readonly status: number; readonly includes: string }
  | { readonly at: WirePath; readonly equals: Json }
  | ((reply: Reply) => boolean);
