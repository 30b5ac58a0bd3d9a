// Colours that differ in lightness or along blue and yellow, so that any colour vision tells them apart.
import { ink, routeColour } from "../viewer/colours.js";
import type { Colour } from "../viewer/scene.js";

export const blue = 0x0072b2;
export const sky = 0x56b4e9;
export const yellow = 0xf0e442;
export const portalColour = 0xa64d9b;
export const blockedColour = 0x33373d;
export const unreachedColour = 0xd9dbde;
/** Okabe and Ito's. */
export const categories = [sky, yellow, 0x009e73, 0xcc79a7, 0xe69f00, blue, routeColour, 0xf7f3e3];
export const sandToPine = [0xf7f3e3, 0xcfdda5, 0x86b38a, 0x45787f];
/** Points on the scale of van der Walt and Smith, from its light end. */
export const viridis = [0xfde725, 0x5ec962, 0x21918c, 0x3b528b, 0x482878];

/** The terrains that can be painted on any map, with their usual prices. */
export const brushes = new Map([
  ["road", { price: 0.5, colour: 0xe0c27a }],
  ["grass", { price: 1, colour: 0xeef2d8 }],
  ["forest", { price: 3, colour: 0x62a17c }],
  ["hills", { price: 6, colour: 0x7d6b91 }],
  ["water", { price: Infinity, colour: 0xa5d2f0 }],
]);

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number) => Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share);
  return (channel(16) << 16) | (channel(8) << 8) | channel(0);
}

/** `share` runs from 0 to 1. */
export function along(stops: readonly Colour[], share: number): Colour {
  const place = share * (stops.length - 1);
  const below = Math.min(Math.floor(place), stops.length - 2);
  return mix(stops[below] ?? ink, stops[below + 1] ?? ink, place - below);
}
