// Which face is at each device pixel. A canvas would blend the edges of faces, which leaves seams, and takes seconds
// over a million of them. With this table, a new colouring costs one look-up for each pixel.

import type { View } from "./camera.js";
import { type Faces, noFace } from "./faces.js";
import type { Colour } from "./scene.js";

/** Where a pixel is sampled: just off its middle, where the edges of lattices like to fall. */
const sample = 0.500_317;
/** In pixels. Faces overlap by this much, so that rounding opens no gap between them. */
const slack = 0.004;
/** The opacity of lower floors, out of 255. */
const faded = 72;

export class Raster {
  private faceAt = new Int32Array(0);
  private image: ImageData | undefined;
  private made: { readonly faces: Faces; readonly view: View } | undefined;

  paint(context: CanvasRenderingContext2D, faces: Faces, view: View, colours: Uint32Array): void {
    const { width, height } = context.canvas;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.faceAt = new Int32Array(width * height);
    }
    if (this.made?.faces !== faces || !this.made.view.equals(view)) {
      rasterise(this.faceAt, width, height, faces, view);
      this.made = { faces, view };
    }
    const pixels = new Int32Array(this.image.data.buffer);
    colourIn(pixels, this.faceAt, colours);
    if (faces.floorCount > 1) fadeLowerFloors(this.image.data, this.faceAt, faces, view.floor);
    context.putImageData(this.image, 0, 0);
  }
}

function rasterise(faceAt: Int32Array, width: number, height: number, faces: Faces, view: View): void {
  const scale = view.scale * view.ratio;
  const unit = 1 / scale;
  const crossings = [0.5];
  const visible = faces.within(view, view.floor);
  faceAt.fill(noFace);
  for (let i = 0, count = visible.length; i < count; i++) {
    const face = visible[i] ?? 0;
    const shape = faces.shape(face);
    const x = (faces.x(face) - view.left) * scale - sample;
    const y = (faces.y(face) - view.top) * scale - sample;
    if (Math.ceil(x + shape.left * scale - slack) > x + shape.right * scale + slack) continue;
    const lastRow = Math.min(height - 1, Math.floor(y + shape.bottom * scale + slack)) | 0;
    for (let row = Math.max(0, Math.ceil(y + shape.top * scale - slack)) | 0; row <= lastRow; row++) {
      const level = Math.max(shape.top, Math.min(shape.bottom - slack * unit, (row - y) * unit));
      const crossingCount = shape.cross(level, crossings);
      for (let k = 0; k < crossingCount; k += 2) {
        const first = Math.max(0, Math.ceil(x + (crossings[k] ?? 0) * scale - slack));
        const last = Math.min(width - 1, Math.floor(x + (crossings[k + 1] ?? 0) * scale + slack));
        if (first > last) continue;
        for (let pixel = row * width + (first | 0), end = row * width + (last | 0); pixel <= end; pixel++) {
          faceAt[pixel] = face;
        }
      }
    }
  }
}

function colourIn(pixels: Int32Array, faceAt: Int32Array, colours: Uint32Array): void {
  for (let i = 0; i < pixels.length; i++) {
    const face = faceAt[i] ?? noFace;
    pixels[i] = face === noFace ? 0 : opaquePixel(colours[face] ?? 0);
  }
}

/** Red, green, blue and alpha as the bytes of a little-endian word. */
function opaquePixel(colour: Colour): number {
  return (0xff << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);
}

function fadeLowerFloors(bytes: Uint8ClampedArray, faceAt: Int32Array, faces: Faces, floor: number): void {
  for (let i = 0; i < faceAt.length; i++) {
    const face = faceAt[i] ?? noFace;
    if (face !== noFace && faces.floor(face) < floor) bytes[4 * i + 3] = faded;
  }
}
