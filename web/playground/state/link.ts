// A state as the end of an address: "#1." and then its JSON, deflated, in base64url. The 1 is the format's version.
import { amount, anything, type Check, list, oneOf, orNull, record, text, whole } from "./checks.js";
import type { Base, Edit, Generated, Opened, State } from "./state.js";
import { grids, mostFileBytes, partKinds, racers, screens, styles, views } from "./state.js";

const prefix = "#1.";
/** Chromium opens no longer address than 2 MB. */
const mostCharacters = 2_000_000;

/** Files are encoded once, and not at each change of the scene. */
const encodedFiles = new WeakMap<Uint8Array, string>();

function encodeFiles(_: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  if (!encodedFiles.has(value)) encodedFiles.set(value, toBase64(value));
  return encodedFiles.get(value);
}

function toBase64(bytes: Uint8Array): string {
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(characters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
}

const generated = record<Generated>({
  style: oneOf(styles),
  grid: oneOf(grids),
  columns: whole,
  rows: whole,
  seed: whole,
});

const opened = record<Opened>({
  style: oneOf(["file"]),
  grid: oneOf([...grids, "none"]),
  files: list(record({ name: text, bytes: (value, name) => fromBase64(text(value, name)) })),
});

const base: Check<Base> = (value, name) =>
  (record({ style: text })(value, name).style === "file" ? opened : generated)(value, name);

const edit: Check<Edit> = (value, name) => {
  const [first, face, third, fourth] = list(anything)(value, name);
  const kind = oneOf(["terrain", "block", "wall", "no-wall", "portal"])(first, "edit");
  if (kind === "terrain") return [kind, whole(face, "face"), text(third, "terrain")];
  if (kind === "block") return [kind, whole(face, "face")];
  if (kind === "portal") return [kind, whole(face, "face"), whole(third, "face"), amount(fourth, "cost")];
  return [kind, whole(face, "face"), whole(third, "face")];
};

const price: Check<[string, number]> = (value, name) => {
  const [terrain, number] = list(anything)(value, name);
  return [text(terrain, "terrain"), amount(number, "price")];
};

const setting = oneOf([...grids, "map"]);

const state = record<State>({
  screen: oneOf(screens),
  base,
  changes: record({ edits: list(edit), prices: list(price) }),
  ends: orNull(record({ start: whole, goal: whole })),
  question: record({ view: oneOf(views), budget: amount, radius: amount, racers: list(oneOf(racers)) }),
  lab: record({ setting, formula: text, goal: orNull(whole) }),
  parts: record({
    setting,
    picks: oneOf([...partKinds, "any"]),
    chosen: orNull(record({ kind: oneOf(partKinds), id: whole })),
    lit: text,
  }),
});

/** Deflating cannot be expected to bring larger files within the length of a link. */
const mostLinkedBytes = mostFileBytes / 8;

/** Nothing if it would be too long for a browser to open. */
export async function toLink(scene: State): Promise<string | undefined> {
  const files = scene.base.style === "file" ? scene.base.files : [];
  if (files.reduce((sum, file) => sum + file.bytes.length, 0) > mostLinkedBytes) return undefined;
  const json = JSON.stringify(scene, encodeFiles);
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const link = prefix + toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return link.length <= mostCharacters ? link : undefined;
}

async function unpack(digits: string): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > mostFileBytes) throw new Error("it is too large");
      out.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64(digits)]).stream();
    return await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json();
  } catch {
    throw new Error(size > mostFileBytes ? "it holds more than 64 MB" : "it is cut off or damaged");
  }
}

/** Throws an error that says what is wrong with the link. */
export async function fromLink(link: string): Promise<State> {
  if (!link.startsWith(prefix)) throw new Error("it is not a scene that this release can read");
  return state(await unpack(link.slice(prefix.length)), "scene");
}
