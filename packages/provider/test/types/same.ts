/** Compiles only where `A` and `B` can each stand for the other. */
export function same<A, B>(..._proof: [A, B] extends [B, A] ? [] : [never]): void {}
