/** The bounds on what is read or written. Input beyond one is refused with a `ValueError`. */
export const LIMITS = Object.freeze({
  /** Levels of nesting in a type or a value. */
  depth: 512,
  /** Levels of nesting in JSON text, where one level of an object type takes two. */
  jsonDepth: 1280,
  /** The power of ten of a number's first significant digit, in either direction. */
  numberExponent: 4096,
  /** Significant digits in a number. */
  numberDigits: 4096,
  /** Attributes that one object inside a dynamic value may leave out of its JSON. */
  absentAttributes: 64,
  /** Bytes of refinements on one unknown value. This bound is Terraform's. */
  refinementBytes: 1024,
});
