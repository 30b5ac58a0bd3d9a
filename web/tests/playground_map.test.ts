// The map's screen, whose every number is compared with the command line's.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, newPage, scratch, wayfield } from "./browser.js";
import { allHands, hands, numbersIn, rounded, serve, Visitor } from "./playground.js";

const [address, browser] = await Promise.all([serve(), launch()]);
after(() => browser.close());

interface Path {
  status: string;
  cost: number;
  expanded: number;
  path: number[][];
}

async function checkRoute(visitor: Visitor): Promise<Path> {
  const [found] = await visitor.commandLine<Path>();
  assert.equal(found?.status, "found");
  assert.deepEqual(numbersIn(await visitor.caption()), [rounded(found.cost), found.path.length - 1]);
  return found;
}

const passes = ({ path }: Path, ...faces: string[]) => ` ${path.join(" ")} `.includes(` ${faces.join(" ")} `);

for (const hand of allHands) {
  test(`by ${hand}, the ends are dragged and every view follows`, async (t) => {
    const visitor = await new Visitor(await newPage(t, browser, hands[hand]), hand).open(address);
    await visitor.drag([3, 10], 3);
    await visitor.drag([27, 8], -4);
    const { path } = await checkRoute(visitor);
    assert.deepEqual(
      [path[0], path.at(-1)],
      [
        [6, 10],
        [23, 8],
      ],
    );

    await visitor.choose("view", "field");
    await visitor.click([20, 15]);
    const [field] = await visitor.commandLine<{ reached: number; max_cost: number }>();
    const toGoal = wayfield("path", await visitor.download(), "--from", "6,10", "--to", "20,15") as Path;
    assert.deepEqual(numbersIn(await visitor.caption()), [field?.reached, field?.max_cost, toGoal.cost]);

    await visitor.choose("view", "range");
    await visitor.type("#budget", "7.5");
    await visitor.click([14, 16]);
    assert.equal(await visitor.text(".wf-readout"), "14,16 · terrain road · price 0.5 · cost 0");
    assert.match(await visitor.text("#map-command"), /--from 14,16 --budget 7.5$/);
    const [range] = await visitor.commandLine<{ reached: number }>();
    assert.deepEqual(numbersIn(await visitor.caption()), [range?.reached, 7.5]);

    await visitor.choose("view", "sight");
    const [sight] = await visitor.commandLine<{ visible: number }>();
    assert.deepEqual(numbersIn(await visitor.caption()), [sight?.visible]);
  });

  test(`by ${hand}, each tool changes the route, and undo and redo retrace the steps`, async (t) => {
    const visitor = await new Visitor(await newPage(t, browser, hands[hand]), hand).open(address);
    await visitor.generate("square4", "open", 9, 1);
    const costs: (number | undefined)[] = [];
    const expectCost = async (cost: number | undefined) => {
      assert.equal(numbersIn(await visitor.caption())[0], cost);
      costs.push(cost);
    };
    await expectCost(6); // From 1,0 to 7,0.

    await visitor.press('[title="Paint forest"]');
    await visitor.drag([3, 0], 2);
    await expectCost(3 + 3 * 3);
    await visitor.type('[title="Price of forest"]', "2.5");
    await expectCost(3 + 3 * 2.5);
    await visitor.choose("tool", "wall");
    await visitor.drag([3, 0], 1);
    await expectCost(undefined);
    assert.equal((await visitor.commandLine<Path>())[0]?.status, "unreachable");
    await visitor.choose("tool", "portal");
    await visitor.type("#portal-cost", "20");
    await visitor.click([2, 0]);
    await visitor.click([6, 0]);
    await expectCost(22);
    assert.ok(passes(await checkRoute(visitor), "2,0", "6,0"));
    await visitor.choose("tool", "erase");
    await visitor.drag([3, 0], 1);
    await expectCost(10.5);
    await visitor.choose("tool", "block");
    await visitor.click([4, 0]);
    await expectCost(22);
    await visitor.choose("tool", "erase");
    await visitor.click([6, 0]);
    await expectCost(undefined);

    await visitor.choose("view", "regions");
    const [reach] = await visitor.commandLine<{ regions: number; largest_region: number }>();
    assert.deepEqual(numbersIn(await visitor.caption()), [reach?.regions, reach?.largest_region]);
    assert.equal(reach?.regions, 2);
    await visitor.choose("view", "route");

    const retrace = async (button: string, keys: string, expected: (number | undefined)[]) => {
      for (const cost of expected.slice(1)) {
        await (hand === "keyboard" ? visitor.page.keyboard.press(keys) : visitor.press(button));
        assert.equal(numbersIn(await visitor.caption())[0], cost);
      }
    };
    await retrace("#undo", "Control+z", costs.toReversed());
    await retrace("#redo", "Control+Shift+z", costs);
    assert.ok(await visitor.find("#redo").isDisabled());
  });

  test(`by ${hand}, searches race side by side`, async (t) => {
    const visitor = await new Visitor(await newPage(t, browser, hands[hand]), hand).open(address);
    await visitor.choose("view", "search");
    for (const racer of ["bfs", "formula"]) await visitor.press(`#racers [value=${racer}]`);
    await visitor.drag([27, 8], -2);
    const paths = await visitor.commandLine<Path>();
    assert.deepEqual(
      paths.map(({ path }) => path.at(-1)),
      Array(4).fill([25, 8]),
    );
    const figures = paths.flatMap(({ cost, expanded }) => [rounded(cost), expanded]);
    assert.deepEqual(numbersIn(await visitor.text("#race-rows td")), figures);
    assert.deepEqual(numbersIn(await visitor.caption()), figures);

    await visitor.find("#progress").press("Home");
    assert.equal(await visitor.caption(), Array(4).fill("0 faces expanded…").join("\n"));
    await visitor.press("#play");
    await visitor
      .find(".wf-caption")
      .filter({ hasText: /^[1-9]/ })
      .first()
      .waitFor();
    await visitor.press("#racers [value=jps]");
    assert.match(await visitor.caption(), /jump point search/i);
  });
}

test("generated maps of each shape are the command line's", async (t) => {
  const visitor = await new Visitor(await newPage(t, browser, hands.mouse)).open(address);
  const maps = { square8: "terrain", "hex-even-q": "rooms", triangle: "maze", "staggered-odd-r": "terrain" };
  for (const [grid, style] of Object.entries(maps)) {
    await visitor.generate(grid, style, 160, 90);
    const { cost, path } = await checkRoute(visitor);
    const own = join(scratch(), "own.txt");
    wayfield("generate", style, "--grid", grid, "--size", "160x90", "-o", own);
    assert.equal((wayfield("path", own, "--from", String(path[0]), "--to", String(path.at(-1))) as Path).cost, cost);
  }
});

test("a wall hides the view, and water does not", async (t) => {
  const visitor = await new Visitor(await newPage(t, browser, hands.mouse)).open(address);
  await visitor.generate("square4", "open", 9, 1);
  await visitor.choose("view", "sight");
  await visitor.press('[title="Paint water"]');
  await visitor.click([3, 0]);
  assert.equal(await visitor.caption(), "9 faces in sight. The goal is seen.");
  await visitor.choose("tool", "wall");
  const [left, right] = [await visitor.centerOf([4, 0]), await visitor.centerOf([5, 0])];
  await visitor.page.mouse.click(0.6 * left.x + 0.4 * right.x, left.y);
  assert.equal(await visitor.caption(), "5 faces in sight. The goal is hidden.");
  assert.equal((await visitor.commandLine<{ visible: number }>())[0]?.visible, 5);
});

test("neither an undo during a stroke nor another grid loses an edit", async (t) => {
  const visitor = await new Visitor(await newPage(t, browser, hands.mouse)).open(address);
  const { mouse, keyboard } = visitor.page;
  await visitor.generate("square4", "open", 9, 1);
  await visitor.press('[title="Paint forest"]');
  await visitor.click([3, 0]);
  const { x, y } = await visitor.centerOf([5, 0]);
  await mouse.move(x, y);
  await mouse.down();
  await keyboard.press("Control+z");
  await mouse.up();
  assert.equal(numbersIn(await visitor.caption())[0], 4 + 2 * 3);
  await visitor.choose("tool", "wall");
  await visitor.drag([3, 0], 1);
  for (const grid of ["staggered-odd-r", "square4"]) await visitor.select("#grid", grid);
  assert.match(await visitor.caption(), /^No route/);
});
