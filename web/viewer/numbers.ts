/** With nine digits at most, as the command line prints it. */
export function shortNumber(value: number): string {
  return value === Infinity ? "∞" : String(Number(value.toPrecision(9)));
}
