/** One step into a value. A set's element is named by position, as its content may be secret. */
export type PathStep =
  | { readonly kind: "attribute"; readonly name: string }
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "index"; readonly index: number }
  | { readonly kind: "element"; readonly index: number };

/** The place of a value inside another. */
export type Path = readonly PathStep[];
