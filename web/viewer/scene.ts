// What a viewer shows. Places are in the picture's own units, with y growing downward.

/** 0xRRGGBB. */
export type Colour = number;

/** The faces of a map. Each is a shape set on its centre, so a lattice needs only one or two shapes. */
export interface Geometry {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** For each face, the number of its shape. */
  readonly shapeOf: Int32Array;
  /** For each shape, its rings, as x, y, x, y... from the centre. A ring inside another is a hole. */
  readonly shapes: readonly (readonly (readonly number[])[])[];
  /** For each face, where faces lie over one another: its floor, from 0. No two of one floor overlap. */
  readonly floorOf?: Int32Array;
}

interface Marks {
  readonly colour: Colour;
  /** Their entry in the legend. */
  readonly name?: string;
  /** For each mark. Without them, all show on every floor. */
  readonly floors?: ArrayLike<number>;
  /** They are left out while a face is narrower than so many pixels. */
  readonly leastFaceSize?: number;
}

export type Glyph = "circle" | "square" | "diamond" | "cross" | "up" | "down" | "star" | "arrow" | "label";

/** Symbols that stand on points. They shrink with small faces, but zooming in never makes them large. */
export interface Points extends Marks {
  readonly glyph: Glyph;
  /** x, y, x, y... */
  readonly at: ArrayLike<number>;
  /** As a share of the size of a route's ends, which is the default. */
  readonly size?: number;
  /** For each point: what is written on its glyph. A label is this text on a plain ground. */
  readonly texts?: readonly string[];
  /** For each arrow: where it points, in radians from x toward y. */
  readonly headings?: ArrayLike<number>;
}

/** Straight lines, whose width is treated as the size of points is. */
export interface Lines extends Marks {
  /** x1, y1, x2, y2 for each line. */
  readonly between: ArrayLike<number>;
  /** As a share of the width of a route, which is the default. */
  readonly width?: number;
  readonly isDashed?: boolean;
  /** A white rim sets them off from any ground. */
  readonly isHaloed?: boolean;
  /** An arrowhead on the second end. */
  readonly hasHead?: boolean;
}

/** A later layer covers an earlier one. */
export type Layer = Points | Lines;

/** The faces' colours, and what they mean. */
export interface Colouring {
  /** For each face. */
  readonly colours: Uint32Array;
  readonly title: string;
  readonly legend: readonly { readonly colour: Colour; readonly label: string }[];
}

/** Where the pointer or the keyboard's cursor is. */
export interface Spot {
  readonly face: number;
  readonly x: number;
  readonly y: number;
  /** The picture's units in one CSS pixel, to tell what is within a finger's reach. */
  readonly pixel: number;
}

/** Something that has been taken hold of. */
export interface Drag {
  move(spot: Spot): void;
  end(): void;
  /** Escape was pressed, or a second finger came down to zoom. */
  cancel(): void;
}

export interface Handlers {
  /** The pointer or cursor is on a face, or a face was tapped. Nothing says that it has left. */
  point?(spot: Spot | undefined): void;
  /** A press on a face. Without a drag, it pans the view. */
  grab?(spot: Spot): Drag | undefined;
  /** A press that no drag took, and that ended where it began. */
  tap?(spot: Spot): void;
}
