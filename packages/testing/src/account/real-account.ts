/**
 * Why tests that touch a real account are to be skipped, or false once `TF_ACC` asks for them.
 * Give it to the runner's own `skip` option, so that its report counts them.
 */
export function skipRealAccount(): string | false {
  const asked = !/^(|0|false)$/i.test(process.env.TF_ACC ?? "");
  return !asked && "It touches a real account. Set TF_ACC=1 to run it.";
}
