// Small parts from which the shape of a stranger's JSON is checked. Each gives its value back, or throws.

export type Check<T> = (value: unknown, name: string) => T;

function require(holds: boolean, name: string, what: string): asserts holds {
  if (!holds) throw new Error(`its ${name} is not ${what}`);
}

export const text: Check<string> = (value, name) => {
  require(typeof value === "string", name, "text");
  return value;
};

export const whole: Check<number> = (value, name) => {
  require(typeof value === "number" && Number.isSafeInteger(value) && value >= 0, name, "a whole number");
  return value;
};

/** JSON writes infinity as null. */
export const amount: Check<number> = (value, name) => {
  require(value === null || (typeof value === "number" && value >= 0), name, "a number of 0 or more");
  return value ?? Infinity;
};

export function oneOf<const T>(choices: readonly T[]): Check<T> {
  return (value, name) => {
    require(choices.includes(value as T), name, `one of ${choices.join(", ")}`);
    return value as T;
  };
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value, name) => (value === null ? null : check(value, name));
}

export const anything: Check<unknown> = (value) => value;

export function list<T>(check: Check<T>): Check<T[]> {
  return (value, name) => {
    require(Array.isArray(value), name, "a list");
    return value.map((item) => check(item, name));
  };
}

export function record<T>(checks: { [Key in keyof T]: Check<T[Key]> }): Check<T> {
  return (value, name) => {
    require(typeof value === "object" && value !== null, name, "an object");
    const members = Object.entries<Check<unknown>>(checks);
    return Object.fromEntries(members.map(([key, check]) => [key, check(Reflect.get(value, key), key)])) as T;
  };
}
