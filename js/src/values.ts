// How numbers, choices, records and options lie in memory. Nothing is coerced on its way there.
import { type Argument, view } from "./engine.js";
import { refuse, WayfieldError } from "./error.js";

export interface Codec<T> {
  readonly size: number;
  /** The typed array that holds these values as memory does. */
  readonly array?: Uint32ArrayConstructor | Int32ArrayConstructor | Float64ArrayConstructor;
  read(address: number): T;
  write(address: number, value: unknown, name: string): void;
}

/** One that is also passed by value. */
export interface Scalar<T> extends Codec<T> {
  encode(value: unknown, name: string): Argument;
}

function whole(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, `a whole number from ${least} to ${most}`, value);
}

/** One of 32 bits. */
export interface Word<T> extends Scalar<T> {
  decode(bits: number): T;
}

function word<T>(encode: (value: unknown, name: string) => number, decode: (bits: number) => T): Word<T> {
  return {
    size: 4,
    encode,
    decode,
    read: (address) => decode(view.getInt32(address, true)),
    write(address, value, name) {
      view.setInt32(address, encode(value, name), true);
    },
  };
}

export const int32: Scalar<number> = {
  ...word((value, name) => whole(value, name, -(2 ** 31), 2 ** 31 - 1), Number),
  array: Int32Array,
};

export const uint32: Scalar<number> = {
  ...word(
    (value, name) => whole(value, name, 0, 2 ** 32 - 1),
    (bits) => bits >>> 0,
  ),
  array: Uint32Array,
};

export const bool = word(
  (value, name) => (typeof value === "boolean" ? Number(value) : refuse(name, "true or false", value)),
  Boolean,
);

function wide(value: unknown, name: string): bigint {
  if (typeof value !== "bigint") return BigInt(whole(value, name, 0, Number.MAX_SAFE_INTEGER));
  return value === BigInt.asUintN(64, value) ? value : refuse(name, "from 0 to 2n ** 64n - 1n", value);
}

/** Those that are read are counts, which stay far below 2 ** 53. */
export const uint64: Scalar<number> = {
  size: 8,
  encode: wide,
  read: (address) => view.getUint32(address, true) + view.getUint32(address + 4, true) * 2 ** 32,
  write(address, value, name) {
    view.setBigUint64(address, wide(value, name), true);
  },
};

function real(value: unknown, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number", value);
}

export const double: Scalar<number> = {
  size: 8,
  array: Float64Array,
  encode: real,
  read: (address) => view.getFloat64(address, true),
  write(address, value, name) {
    view.setFloat64(address, real(value, name), true);
  },
};

export function choice<T extends string>(numbers: Record<T, number>): Word<T> {
  const byName = new Map<unknown, number>(Object.entries(numbers));
  const byNumber = new Map([...byName].map(([name, number]) => [number, name]));
  const expected = `one of ${Object.keys(numbers).join(", ")}`;
  return word(
    (value, name) => byName.get(value) ?? refuse(name, expected, value),
    (number) => byNumber.get(number) as T,
  );
}

type Member = readonly [name: string, offset: number, codec: Codec<unknown>];
type Fields = Record<string, unknown>;

export function record<T>(size: number, read: (address: number) => T, members: Member[]): Codec<T> {
  return {
    size,
    read,
    write(address, value, name) {
      if (typeof value !== "object" || value === null) refuse(name, "an object", value);
      for (const [key, offset, codec] of members) {
        codec.write(address + offset, (value as Fields)[key], `${name}.${key}`);
      }
    },
  };
}

/** An instance of a class, such as obstacles given in the place of options, has no name to be refused by. */
function isLiteral(value: unknown): value is Fields {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export type Writer = Pick<Codec<unknown>, "size" | "write">;

export function options(size: number, members: (readonly [...Member, usual: unknown])[]): Writer {
  const known = members.map(([key]) => key);
  return {
    size,
    write(address, value, name) {
      if (!isLiteral(value)) refuse(name, "a plain object", value);
      const unknown = Object.keys(value).find((key) => !known.includes(key));
      if (unknown !== undefined) {
        throw new WayfieldError("invalid-argument", `unknown option ${unknown}; there are ${known.join(", ")}`);
      }
      uint32.write(address, size, name);
      for (const [key, offset, codec, usual] of members) {
        const { [key]: given = usual } = value;
        codec.write(address + offset, given, key);
      }
    },
  };
}
