// Copies what a call reads through pointers into its frame. A list gives its address and its count.
import { bytes } from "./engine.js";
import { refuse } from "./error.js";
import type { Frame } from "./frame.js";
import { reading } from "./handle.js";
import { type Codec, uint32, type Writer } from "./values.js";

export { callback } from "./callbacks.js";
export { changing, reading } from "./handle.js";

type List = [address: number, count: number];

function copy(frame: Frame, source: ArrayBufferView): number {
  const address = frame.reserve(source.byteLength);
  bytes.set(new Uint8Array(source.buffer, source.byteOffset, source.byteLength), address);
  return address;
}

const encoder = new TextEncoder();

export function text(frame: Frame, value: unknown, name: string): number {
  if (typeof value !== "string") refuse(name, "a string", value);
  if (/[\0\p{Surrogate}]/u.test(value)) refuse(name, "free of zeros and of unpaired surrogates", value);
  return copy(frame, encoder.encode(value + "\0"));
}

export function struct(frame: Frame, codec: Writer, value: unknown, name: string): number {
  const address = frame.reserve(codec.size);
  codec.write(address, value, name);
  return address;
}

export function binary(frame: Frame, value: unknown, name: string): List {
  const source = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
  if (!(source instanceof Uint8Array)) refuse(name, "a Uint8Array or an ArrayBuffer", value);
  return [copy(frame, source), source.length];
}

export function list(frame: Frame, codec: Omit<Codec<unknown>, "read">, value: unknown, name: string): List {
  if (codec.array && value instanceof codec.array) return [copy(frame, value), value.length];
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  if (!isList) refuse(name, "an array", value);
  const items = value as ArrayLike<unknown>;
  const count = items.length;
  const address = frame.reserve(count * codec.size);
  const itemName = `${name}[]`;
  for (let index = 0; index < count; index++) codec.write(address + index * codec.size, items[index], itemName);
  return [address, count];
}

function pointers(frame: Frame, point: (item: unknown, name: string) => number, value: unknown, name: string): List {
  const write = (address: number, item: unknown, itemName: string) => {
    uint32.write(address, point(item, itemName), itemName);
  };
  return list(frame, { size: 4, write }, value, name);
}

export function texts(frame: Frame, value: unknown, name: string): List {
  return pointers(frame, (item, itemName) => text(frame, item, itemName), value, name);
}

export function handles(frame: Frame, kind: string, value: unknown, name: string): List {
  return pointers(frame, (item, itemName) => reading(frame, kind, item, itemName), value, name);
}
