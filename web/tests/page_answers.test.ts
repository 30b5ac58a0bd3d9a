// The page of `--draw F.html` says the answer, and shows what shaped it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, scratch } from "./browser.js";
import { assertCost, draw, drawField, island, onIsland, open } from "./drawn_page.js";
import { allMeans } from "./stage.js";

const browser = await launch();
after(() => browser.close());

const knight = [...island, "--traveller", "knight", "--from", "3,10"];
const hindrances = ["--blocked", "12,5", "--enemies", "5,10", "--turn-points", "6"];
const hindered = draw("path", ...knight, "--to", "20,2", ...hindrances);

test("a route has a title and its cost", async (t) => {
  const route = draw("path", ...knight, "--to", "20,2");
  const stage = await open(t, browser, route, "mouse");
  assert.match(await stage.text("title"), /island/);
  assert.match(await stage.text("caption"), /3,10 to 20,2/);
  assertCost(await stage.text("caption"), route.answer.cost);
  assert.ok(route.answer.path && route.answer.path.length > 2);
  for (const [col, row] of route.answer.path) {
    assert.equal(await stage.opacity("marks", await stage.centerOf(onIsland(col, row))), 255, `${col},${row}`);
  }
});

test("where there is no route, the page says so", async (t) => {
  const none = draw("path", ...knight, "--to", "22,11");
  assert.equal(none.answer.status, "unreachable");
  const stage = await open(t, browser, none, "touch");
  assert.match(await stage.text("caption"), /no route/);
  assert.equal(await stage.page.locator(".wf-caption").isVisible(), true);
  assert.equal(await stage.opacity("marks", await stage.centerOf(onIsland(22, 11))), 255, "the goal");
});

for (const means of allMeans) {
  test(`blocked faces, enemies and turns are in the picture, by ${means}`, async (t) => {
    const stage = await open(t, browser, hindered, means);
    assertCost(await stage.text("caption"), hindered.answer.cost);
    assert.match(await stage.text("caption"), new RegExp(`turn ${String(hindered.answer.arrival_turn)}$`));
    const legend = await stage.legend();
    for (const name of ["blocked for this unit", "enemy", "end of a turn"]) assert.ok(legend.includes(name), name);
    for (const [face, note] of [[onIsland(12, 5), /blocked for this unit/], [onIsland(5, 10), /enemy/]] as const) {
      assert.equal(await stage.opacity("marks", await stage.centerOf(face)), 255);
      await stage.pointAt(face);
      assert.match(await stage.text("readout"), note);
    }
  });
}

test("a portal is drawn, and faces beyond a budget are told from those that cannot be reached", async (t) => {
  const field = drawField(...island, "--traveller", "smuggler", "--from", "4,10", "--budget", "8");
  const stage = await open(t, browser, field, "mouse");
  assert.match(await stage.text("caption"), /budget of 8\b/);
  const legend = await stage.legend();
  for (const name of ["portal", "beyond the budget"]) assert.ok(legend.includes(name), name);
  assert.ok((await stage.inked("marks", await stage.centerOf(onIsland(18, 12)), 25)) > 0, "it crosses the sea");
  assert.ok(Number.isFinite(field.costs[onIsland(22, 11)]));
  await stage.pointAt(onIsland(22, 11));
  assertCost(await stage.text("readout"), field.costs[onIsland(22, 11)]);
  await stage.pointAt(onIsland(20, 2));
  assert.match(await stage.text("readout"), /beyond the budget/);
});

test("costs have the command line's unit", async (t) => {
  const field = drawField("data/loft.obj", "--from", "0");
  const { length_unit: unit, max_cost } = field.answer;
  assert.ok(unit);
  const stage = await open(t, browser, field, "mouse");
  await stage.pointAt(4);
  assertCost(await stage.text("readout"), max_cost);
  for (const part of [".wf-readout", ".wf-caption", ".wf-legend-title"]) {
    assert.ok((await stage.page.locator(part).textContent())?.includes(unit), part);
  }
});

test("names stay text", async (t) => {
  const terrain = `</script><!--<b id="named">bold</b> &amp; "quoted"`;
  const file = join(scratch(), "<i id=named>a&b.geojson");
  const square = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]];
  const feature = { type: "Feature", properties: { terrain }, geometry: { type: "Polygon", coordinates: [square] } };
  writeFileSync(file, JSON.stringify({ type: "FeatureCollection", features: [feature] }));
  const stage = await open(t, browser, draw("path", file, "--cost", "*=2", "--from", "0", "--to", "0"), "mouse");
  await stage.pointAt(0);
  assert.ok((await stage.text("readout")).includes(terrain));
  assert.ok((await stage.legend()).some((label) => label.includes(terrain)));
  assert.ok((await stage.text("title")).includes("<i id=named>a&b"));
  assert.equal(await stage.page.locator("#named").count(), 0);
});
