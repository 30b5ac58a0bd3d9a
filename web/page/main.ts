// The script of the page that `--draw F.html` writes. scripts/build-page bundles it into io/pictures/page.js.

import { Viewer } from "../viewer/viewer.js";
import type { PageData } from "./data.js";
import { describe, topFloorOfAnswer, trace, unpackFacts } from "./facts.js";
import { unpackColouring, unpackGeometry, unpackLayer } from "./unpack.js";
import { Vertices } from "./vertices.js";

async function show(host: HTMLElement, data: PageData): Promise<void> {
  const [geometry, colouring, layers, facts, vertices] = await Promise.all([
    unpackGeometry(data),
    unpackColouring(data),
    Promise.all(data.layers.map(unpackLayer)),
    unpackFacts(data.facts),
    data.vertices && Vertices.unpack(data.vertices),
  ]);

  const tell = (face: number | undefined) => {
    viewer.setReadout(face === undefined ? "" : describe(facts, face));
    const marks = face === undefined ? [] : trace(facts, vertices?.centres ?? geometry, face);
    if (vertices && face !== undefined) marks.push(vertices.mark(face));
    viewer.setPointerMarks(marks);
  };
  host.replaceChildren();
  const viewer = new Viewer(host, {
    point(spot) {
      tell(spot && vertices ? vertices.nearest(spot) : spot?.face);
    },
    tap(spot) {
      tell(vertices ? vertices.tapped(spot) : spot.face);
    },
  });
  viewer.setCaption(data.title, data.caption);
  viewer.setGeometry(geometry);
  viewer.setColouring(colouring);
  viewer.setMarks(layers);
  const floor = topFloorOfAnswer(facts, vertices?.centres ?? geometry, layers);
  if (floor !== undefined) viewer.showFloor(floor);
  Object.assign(window, { viewer });
  document.body.dataset.ready = "true";
}

const host = document.querySelector("main") ?? document.body;
show(host, JSON.parse(document.getElementById("picture")?.textContent ?? "") as PageData).catch((error: unknown) => {
  host.textContent = `The picture cannot be shown: ${String(error)}`;
});
