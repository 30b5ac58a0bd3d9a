// What comes into the playground and leaves it: files, links and code. None of it may lose the user's work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { launch, newPage, scratch, wayfield } from "./browser.js";
import { hands, numbersIn, rounded, serve, Visitor } from "./playground.js";

const [address, browser] = await Promise.all([serve(), launch()]);
after(() => browser.close());

const visit = async (t: Parameters<typeof newPage>[0], link = "") =>
  new Visitor(await newPage(t, browser, hands.mouse)).open(address + link);

/** The page's cost must be that of the command line on the original file. */
async function checkCostOn(visitor: Visitor, ...original: string[]): Promise<void> {
  const caption = await visitor.caption();
  const command = (await visitor.page.locator("#map-command").textContent()) ?? "";
  const { cost } = wayfield("path", ...original, ...command.split(" ").slice(3)) as { cost: number };
  assert.equal(numbersIn(caption)[0], rounded(cost), `${String(original)}: ${caption}`);
  assert.equal((await visitor.commandLine<{ cost: number }>())[0]?.cost, cost);
}

async function copiedLink(visitor: Visitor): Promise<string> {
  await visitor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.press("#link");
  await visitor.find("#notice").getByText("The link is copied").waitFor();
  return new URL(await visitor.page.evaluate(() => navigator.clipboard.readText())).hash;
}

test("files of grids, polygons and meshes give the command line's costs", async (t) => {
  const visitor = await visit(t);
  const saved = join(scratch(), "knight.wayfield");
  wayfield("export", "data/island.txt", "--rules", "data/island.toml", "--traveller", "knight", "-o", saved);
  const table = join(scratch(), "prices.csv");
  writeFileSync(table, "\uFEFF1;2,5;1\r\n4;9;1\r\n1;1;0,5\r\n");
  for (const file of [saved, table, "data/courtyard.geojson", "data/loft.obj"]) {
    await visitor.openFiles(file);
    assert.equal(await visitor.text("#notice-text"), "");
    await checkCostOn(visitor, file);
  }
});

test("a Tiled map finds its tileset among the chosen files, or names it", async (t) => {
  const visitor = await visit(t);
  const tileset = `<tileset name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
    <tile id="0"><properties><property name="cost" type="float" value="2"/></properties></tile>
    <tile id="1"><properties><property name="cost" type="float" value="5"/></properties></tile></tileset>`;
  const tiles = deflateSync(Uint32Array.of(1, 2, 1, 2, 1, 1, 1, 1, 1)).toString("base64");
  const map = `<map orientation="orthogonal" width="9" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../sets/ground.tsx"/>
    <layer name="l" width="9" height="1"><data encoding="base64" compression="zlib">${tiles}</data></layer></map>`;
  await visitor.openFiles({ name: "town.tmx", text: map });
  assert.match(await visitor.text("#notice-text"), /ground\.tsx/);
  await visitor.openFiles({ name: "ground.tsx", text: tileset }, { name: "town.tmx", text: map });
  assert.equal(numbersIn(await visitor.caption())[0], 5 * 2 + 5);
});

test("no answer is given until every terrain has a price", async (t) => {
  const visitor = await visit(t);
  await visitor.select("#file-grid", "hex-odd-r");
  await visitor.openFiles("data/island.txt");
  const prices = { "~": "7", "=": "0.5", T: "3", "^": "6" };
  for (const [name, price] of Object.entries(prices)) {
    assert.match(await visitor.caption(), /no price yet/);
    await visitor.type(`[title="Price of ${name}"]`, price);
  }
  const costs = Object.entries(prices).flatMap((pair) => ["--cost", pair.join("=")]);
  await checkCostOn(visitor, "data/island.txt", "--grid", "hex-odd-r", ...costs);
});

test("bad input gets a plain message, and loses nothing", async (t) => {
  const visitor = await visit(t);
  await visitor.press('[title="Paint hills"]');
  await visitor.drag([3, 7], 4);
  const painted = await visitor.caption();
  const refusals: [() => Promise<unknown>, RegExp][] = [
    [() => visitor.openFiles({ name: "ragged.txt", text: "...\n..\n" }), /^ragged\.txt:2: /],
    [() => visitor.openFiles({ name: "cut.geojson", text: '{"type": "Fea' }), /^cut\.geojson/],
    [() => visitor.openFiles({ name: "empty.txt", text: "" }), /empty/],
    [() => visitor.openFiles("data/valley/heights.tif"), /^heights\.tif: /],
    [() => visitor.openFiles("data/island.txt", "data/island.toml"), /wayfield export/],
    [() => visitor.type('[title="Price of road"]', "-1"), /not a price/],
    [() => visitor.generate("hex-odd-r", "maze", 30_000, 30_000), /4,194,304 faces/],
    [() => visitor.page.goto(`${address}#1.AAAA`), /cut off or damaged/],
    [() => visitor.page.goto(`${address}#1.${deflateSync('{"screen":3}').toString("base64url")}`), /its screen/],
  ];
  for (const [attempt, message] of refusals) {
    await attempt();
    await visitor.find("#notice-text").getByText(message).waitFor();
    assert.equal(await visitor.caption(), painted);
    await visitor.press("#dismiss");
  }
  await visitor.press("#undo");
  assert.notEqual(await visitor.caption(), painted);
  assert.ok(await visitor.find("#undo").isDisabled());
});

test("a map's own rules are shown and kept, and a question that they forbid says why", async (t) => {
  const rules = join(scratch(), "rules.toml");
  const map = join(dirname(rules), "row.txt");
  const saved = join(dirname(rules), "row.wayfield");
  writeFileSync(map, ".........\n");
  writeFileSync(rules, "[[edge_cost]]\nfrom = [3, 0]\nto = [4, 0]\ncost = 7\n");
  wayfield("export", map, "--rules", rules, "-o", saved);
  const visitor = await visit(t);
  await visitor.openFiles(saved);
  assert.match(await visitor.text(".wf-legend"), /edge cost/);
  for (const tool of ["wall", "erase"]) {
    await visitor.choose("tool", tool);
    await visitor.drag([3, 0], 1);
  }
  assert.equal(numbersIn(await visitor.caption())[0], 6 + 7);

  wayfield("export", "data/hall.txt", "--rules", "data/hall.toml", "-o", saved);
  await visitor.choose("view", "field");
  await visitor.openFiles(saved);
  assert.match(await visitor.caption(), /keys/);
  await visitor.choose("view", "route");
  await checkCostOn(visitor, saved);
  assert.match(await visitor.text(".wf-legend"), /key/);
});

test("a scene outlives a stopped reload, and the browser asks before one without a link is left", async (t) => {
  const visitor = await visit(t);
  await visitor.generate("square8", "rooms", 40, 30);
  const [before, link] = [await visitor.caption(), await copiedLink(visitor)];
  const { page } = visitor;
  await page.context().route("**/worker.js", () => undefined, { times: 1 });
  await page.reload();
  await visitor.find("#stop").click();
  assert.equal(await visitor.text(".wf-title"), "Stopped");
  assert.equal(new URL(page.url()).hash, link);
  for (const view of ["field", "route"]) await visitor.choose("view", view);
  assert.equal(await visitor.caption(), before);

  await visitor.openFiles({ name: "padded.obj", text: `${readFileSync("data/loft.obj", "utf8")}#${"x".repeat(9e6)}` });
  await visitor.press("#link");
  await visitor.find("#notice").getByText("too large for a link").waitFor();
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

test("long work can be stopped", async (t) => {
  const visitor = await visit(t);
  await visitor.generate("hex-odd-r", "terrain", 200, 200);
  const before = await visitor.caption();
  await visitor.choose("screen", "lab");
  const endless = `max(${Array(200).fill("pow(hypot(dx, dy), 0.9)").join(", ")})`;
  await visitor.select("#lab-setting", "square4");
  await visitor.type("#formula", endless);
  await visitor.find("#lab-setting").selectOption("map");
  await visitor.find("#stop").click();
  assert.equal(await visitor.text(".wf-title"), "Stopped");
  assert.equal(await visitor.find("#formula").inputValue(), endless);
  await visitor.choose("screen", "map");
  assert.equal(await visitor.caption(), before);
});

test("a link restores the whole scene, and names in it stay text", async (t) => {
  const markup = "<img src=x onerror=console.error(1)>";
  const square = (x: number, terrain: string) => ({
    type: "Feature",
    properties: { terrain },
    geometry: {
      type: "Polygon",
      coordinates: [
        [
          [x, 0],
          [x + 1, 0],
          [x + 1, 1],
          [x, 1],
          [x, 0],
        ],
      ],
    },
  });
  const features = [square(0, markup), square(1, markup), square(2, markup), square(3, markup)];
  const visitor = await visit(t);
  await visitor.openFiles({ name: `${markup}.geojson`, text: JSON.stringify({ type: "FeatureCollection", features }) });
  await visitor.press("#price-rest");
  await visitor.press('[title="Paint hills"]');
  await visitor.click([1, 0]);
  await visitor.type('[title="Price of water"]', "inf");
  await visitor.choose("view", "range");
  await visitor.type("#budget", "1e9");
  await visitor.choose("screen", "lab");
  await visitor.type("#formula", markup);
  await visitor.choose("screen", "parts");
  await visitor.press('[title^="Go to vertex"]');

  const other = await visit(t, await copiedLink(visitor));
  for (const screen of ["parts", "lab", "map"]) {
    if (screen !== "parts") for (const each of [visitor, other]) await each.choose("screen", screen);
    const shown = ":is(.wf-title, .wf-caption, .wf-legend, #part-name, #terrains)";
    assert.equal(await other.text(shown), await visitor.text(shown));
    assert.equal(await other.page.locator("img").count(), 0);
  }
  assert.ok((await other.text("#terrains")).includes(markup));
  assert.deepEqual(readFileSync(await other.download()), readFileSync(await visitor.download()));
});

test("the links of the format's first version still open", async (t) => {
  for (const line of readFileSync("tests/stored/v1/playground-links.txt", "utf8").trim().split("\n")) {
    const [cost, link] = line.split(" ");
    const visitor = await visit(t, link);
    assert.equal(await visitor.text("#notice-text"), "");
    assert.equal(numbersIn(await visitor.caption())[0], rounded(Number(cost)));
  }
});

test("the C++ on the page prints the page's numbers", async (t) => {
  const visitor = await visit(t);
  const folder = dirname(await visitor.download());
  const programs: string[] = [];
  const expected: number[] = [];
  const take = async (screen: string, numbers: (number | undefined)[]) => {
    programs.push((await visitor.page.locator(`#${screen}-cpp`).textContent()) ?? "");
    expected.push(...numbers.map(Number));
  };
  for (const [view, places] of Object.entries({ route: [0], range: [0], field: [0, 1], regions: [0], sight: [0] })) {
    await visitor.choose("view", view);
    const numbers = numbersIn(await visitor.caption());
    await take(
      "map",
      places.map((place) => numbers[place]),
    );
  }
  await visitor.choose("view", "search");
  await visitor.press("#racers [value=formula]");
  await take("map", numbersIn(await visitor.caption()));
  await visitor.choose("screen", "lab");
  for (const setting of ["triangle-q", "map"]) {
    await visitor.select("#lab-setting", setting);
    await take("lab", numbersIn(await visitor.text("#counterexamples p")).slice(0, 3));
  }

  // One unit, for time.
  const renamed = programs.map((program, at) => program.replace("int main()", `void run${at}()`));
  const calls = programs.map((_, at) => `run${at}();`).join(" ");
  writeFileSync(join(folder, "main.cpp"), `${renamed.join("")}int main() { ${calls} }\n`);
  writeFileSync(
    join(folder, "CMakeLists.txt"),
    `cmake_minimum_required(VERSION 3.22)\nproject(recipes CXX)\nfind_package(wayfield REQUIRED COMPONENTS io)
    add_executable(recipes main.cpp)\ntarget_link_libraries(recipes wayfield::io)\n`,
  );
  const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
  run("cmake", "--install", resolve(dirname(process.env.WAYFIELD_PROGRAM ?? "")), "--prefix", "installed");
  run("cmake", "-B", "build", `-DCMAKE_PREFIX_PATH=${folder}/installed`);
  run("cmake", "--build", "build");
  assert.deepEqual(numbersIn(run("build/recipes")), expected);
});
