// A map that can be panned, zoomed and pointed at, by mouse, touch and keyboard. It knows nothing of searches: it shows
// the scene it is given, and tells its handlers what was done to it. Setters only take note, and whatever was set
// is drawn once, in the next animation frame.

import { Camera, clamp, type Place, type View } from "./camera.js";
import { write } from "./dom.js";
import { Faces, noFace } from "./faces.js";
import { Hand } from "./hand.js";
import { Keys, type Surroundings } from "./keys.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";
import { Pointers } from "./pointer.js";
import type { Colouring, Geometry, Handlers, Layer, Spot } from "./scene.js";

/** In milliseconds: the view counts as moving for so long after it last moved. */
const settlingTime = 90;

export class Viewer {
  /** Linked viewers share this object. */
  private group = { camera: new Camera(), members: new Set<Viewer>([this]), movedAt: -Infinity };
  private readonly panel: Panel;
  private readonly picture: Picture;
  private readonly hand: Hand;
  private readonly keys: Keys;
  /** The canvases follow at once, lest they flicker. The rest could resize the stage again, and must wait. */
  private readonly resizes = new ResizeObserver(() => {
    this.picture.refresh(this.view(), false);
    this.schedule();
  });
  private frame: number | undefined;
  private readonly waiting: (() => void)[] = [];
  private isDisposed = false;

  /** It fills `host`, which must have a height of its own. */
  constructor(host: HTMLElement, handlers: Handlers = {}) {
    const surroundings = this.surroundings();
    this.panel = new Panel(surroundings, this.showFloor.bind(this));
    const { root, stage } = this.panel;
    this.picture = new Picture(stage, this.schedule.bind(this));
    this.hand = new Hand(handlers, () => {
      this.picture.set("outlined", this.hand.spot?.face ?? noFace);
      this.panel.showHolding(this.hand.isHolding);
    });
    new Pointers(stage, this.hand, surroundings, this.spotAt.bind(this));
    this.keys = new Keys(stage, this.hand, surroundings);
    host.append(root);
    this.resizes.observe(stage);
  }

  /** Fits the view, and chooses the top floor, through which the others show. The same object again does nothing. */
  setGeometry(geometry: Geometry): void {
    if (geometry === this.faces.geometry) return;
    this.picture.set("faces", Faces.of(geometry));
    this.picture.set("outlined", noFace);
    this.hand.spot = undefined;
    this.keys.rest(noFace);
    this.group.camera.fit();
    this.showFloor(this.faces.floorCount - 1);
  }

  setColouring(colouring: Colouring): void {
    this.picture.set("colouring", colouring);
  }

  setMarks(layers: readonly Layer[]): void {
    this.picture.set("marks", layers);
  }

  /** They lie over the other marks, and are not in the legend. */
  setPointerMarks(layers: readonly Layer[]): void {
    this.picture.set("pointerMarks", layers);
  }

  setCaption(title: string, caption: string): void {
    write(this.panel.title, title);
    write(this.panel.caption, caption);
  }

  setReadout(text: string): void {
    write(this.panel.readout, text);
  }

  get floor(): number {
    return this.group.camera.floor;
  }

  showFloor(floor: number): void {
    this.steer((camera) => (camera.floor = clamp(floor, 0, this.faces.floorCount - 1)));
  }

  /** Puts the keyboard's cursor on a face, brings it into view, and points at it. */
  moveCursor(face: number): void {
    if (face >= 0 && face < this.faces.count) this.keys.moveTo(face);
  }

  /** This viewer, and any already linked to it, take on the other's pan, zoom and floor, and share them from now on. */
  linkTo(other: Viewer): void {
    for (const member of [...this.group.members]) {
      member.group = other.group;
      other.group.members.add(member);
      member.schedule();
    }
  }

  dispose(): void {
    this.hand.cancel();
    this.isDisposed = true;
    this.group.members.delete(this);
    this.resizes.disconnect();
    this.panel.root.remove();
    this.wake();
  }

  /** The client coordinates of a place in the picture. */
  screenPoint(x: number, y: number): Place {
    const box = this.box();
    const view = this.view(box);
    return { x: box.left + view.screenX(x), y: box.top + view.screenY(y) };
  }

  /** In client coordinates. */
  centerOf(face: number): Place {
    return this.screenPoint(this.faces.x(face), this.faces.y(face));
  }

  /** -1 where there is no face, and outside the stage. */
  faceAt(clientX: number, clientY: number): number {
    return this.spotAt({ x: clientX, y: clientY })?.face ?? noFace;
  }

  /** Resolves when all that was set is on the canvas. */
  drawn(): Promise<void> {
    if (this.isDisposed) return Promise.resolve();
    this.schedule();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private get faces(): Faces {
    return this.picture.content.faces;
  }

  private box(): DOMRect {
    return this.panel.stage.getBoundingClientRect();
  }

  private view({ width, height } = this.box()): View {
    return this.group.camera.view(this.faces, width, height);
  }

  private spotAt(client: Place): Spot | undefined {
    const box = this.box();
    if (client.x < box.left || client.x > box.right || client.y < box.top || client.y > box.bottom) return undefined;
    const view = this.view(box);
    const { x, y } = view.placeAt(client.x - box.left, client.y - box.top);
    const face = this.faces.at(x, y, view.floor);
    return face === noFace ? undefined : { face, x, y, pixel: 1 / view.scale };
  }

  private surroundings(): Surroundings {
    return {
      faces: () => this.faces,
      view: () => this.view(),
      showFloor: this.showFloor.bind(this),
      reveal: this.reveal.bind(this),
      fit: () => {
        this.steer((camera) => {
          camera.fit();
        });
      },
      pan: (dx, dy) => {
        this.steer((camera) => {
          camera.pan(this.faces, this.view(), dx, dy);
        });
      },
      zoom: (factor, about) => {
        const box = this.box();
        const [x, y] = about ? [about.x - box.left, about.y - box.top] : [box.width / 2, box.height / 2];
        this.steer((camera) => {
          camera.magnify(this.faces, this.view(box), factor, { x, y });
        });
      },
    };
  }

  private reveal(face: number): void {
    this.steer((camera) => {
      camera.reveal(this.faces, this.view(), face);
    });
  }

  private steer(change: (camera: Camera) => void): void {
    change(this.group.camera);
    this.group.movedAt = performance.now();
    for (const member of this.group.members) member.schedule();
  }

  private schedule(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
  }

  private draw(): void {
    if (this.isDisposed) return;
    const { panel, picture } = this;
    // These come first, for they can change the size of the stage.
    panel.legend.show(picture.content.colouring, picture.content.marks);
    panel.showFloors(this.faces.floorCount, this.floor);
    panel.legend.describeFold();
    if (picture.refresh(this.view(), performance.now() - this.group.movedAt < settlingTime)) this.wake();
    else this.schedule();
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
