// The heuristic lab and the grid's parts, compared with the command line.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { examples } from "../playground/mistakes.js";
import { launch, newPage, wayfield } from "./browser.js";
import { allHands, hands, numbersIn, serve, Visitor } from "./playground.js";

const [address, browser] = await Promise.all([serve(), launch()]);
after(() => browser.close());

interface Audit {
  exact: boolean;
  admissible: boolean;
  consistent: boolean;
  sampled: boolean;
  pairs: number;
  overestimates: number;
  underestimates: number;
  witnesses: Record<string, { from: number[]; to: number[]; claimed: number } | undefined>;
}

async function checkAudit(visitor: Visitor): Promise<Audit> {
  const [audit] = await visitor.commandLine<Audit>("lab");
  assert.ok(audit);
  const badges = (["exact", "admissible", "consistent"] as const).map(
    (property) => `${audit[property] ? (audit.sampled ? "? may be" : "✓") : "✗ not"} ${property}`,
  );
  assert.equal(await visitor.text("#verdicts li"), badges.join("\n"));
  const counts = numbersIn(await visitor.text("#counterexamples p")).slice(0, 3);
  assert.deepEqual(counts, [audit.pairs, audit.overestimates, audit.underestimates]);
  const kinds = ["overestimate", "inconsistency", "underestimate"];
  const witness = kinds.map((kind) => audit.witnesses[`smallest_${kind}`]).find(Boolean);
  const claim = witness && `from ${String(witness.from)} to ${String(witness.to)} it claims ${witness.claimed},`;
  assert.ok((await visitor.caption()).includes(claim ?? "No counterexample"), await visitor.caption());
  return audit;
}

test("the lab's mistakes are mistakes, and its right formulas are exact", async (t) => {
  const visitor = await new Visitor(await newPage(t, browser, hands.mouse)).open(address);
  await visitor.choose("screen", "lab");
  assert.equal((await checkAudit(visitor)).admissible, false);
  for (const [, name] of examples) {
    await visitor.press(`#examples button:has-text("${name}")`);
    assert.equal((await checkAudit(visitor)).exact, name.startsWith("Right"), name);
  }
});

test("a formula is audited on the user's map, by a sample if that is large", async (t) => {
  const visitor = await new Visitor(await newPage(t, browser, hands.mouse)).open(address);
  await visitor.choose("screen", "lab");
  await visitor.select("#lab-setting", "map");
  assert.equal((await checkAudit(visitor)).sampled, false);
  await visitor.choose("screen", "map");
  await visitor.generate("square4", "terrain", 120, 100);
  await visitor.choose("screen", "lab");
  const { sampled, admissible } = await checkAudit(visitor);
  assert.ok(sampled && admissible);
  assert.match(await visitor.text("#counterexamples"), /proves nothing/);
});

for (const hand of allHands) {
  test(`by ${hand}, a formula is typed, and its rings are moved`, async (t) => {
    const visitor = await new Visitor(await newPage(t, browser, hands[hand]), hand).open(address);
    await visitor.choose("screen", "lab");
    await visitor.press('#examples button:has-text("Manhattan on offset hexes")');
    await visitor.find("#formula").press("End");
    await visitor.page.keyboard.type(" / ");
    assert.match(await visitor.text("#formula-fault"), /column/);
    assert.equal(await visitor.find("#formula").inputValue(), "abs(dx) + abs(dy) / ");
    await visitor.page.keyboard.type("2");
    assert.equal(await visitor.text("#formula-fault"), "");
    await checkAudit(visitor);

    visitor.columns = 16; // From -8,-8.
    await visitor.drag([8, 8], 3);
    assert.equal(await visitor.text(".wf-readout"), "3,0 · true cost 0 · formula 0");
    await visitor.click([2, 13]);
    if (hand === "touch") return; // A finger cannot point without tapping.
    const { x, y } = await visitor.centerOf([2, 9]);
    if (hand === "mouse") await visitor.page.mouse.move(x, y);
    else for (let row = 0; row < 4; row++) await visitor.page.keyboard.press("ArrowUp");
    await visitor.find(".wf-readout").getByText("-6,1 · true cost 4 · formula 2").waitFor();
  });

  test(`by ${hand}, each relationship of a face, an edge and a vertex is the command line's`, async (t) => {
    const visitor = await new Visitor(await newPage(t, browser, hands[hand]), hand).open(address);
    await visitor.choose("screen", "parts");
    const grids = { hex: "hex-odd-r", square: "square4", triangle: "triangle" };
    for (const [tiling, grid] of Object.entries(grids)) {
      await visitor.select("#parts-setting", grid);
      visitor.columns = tiling === "triangle" ? 9 : 5;
      for (const kind of ["face", "edge", "vertex"]) {
        await visitor.choose("picks", kind);
        await visitor.click([(visitor.columns - 1) / 2, 2]);
        const [shown, part = ""] = (await visitor.text("#part-name")).split(" ");
        assert.equal(shown, kind);
        const rows = await visitor.page.evaluate(() =>
          Array.from(document.querySelectorAll("#relationships > div"), (row) =>
            Array.from(row.children, (button) => button.textContent),
          ),
        );
        assert.equal(rows.length, 4);
        for (const [name = "", ...parts] of rows) {
          const told = wayfield("relate", "--grid", tiling, name, part) as { parts: unknown[] };
          assert.deepEqual(parts, told.parts.map(String), `${name} of ${part} on ${grid}`);
        }
      }
    }
    await visitor.press('[title="Light only protrudes"]');
    const legend = await visitor.page.locator("#parts-view .wf-legend").textContent();
    assert.deepEqual(legend?.match(/touches|protrudes|adjacent/g), ["protrudes"]);
    const edge = await visitor.find('[title^="Go to edge"]').first().textContent();
    await visitor.press('[title^="Go to edge"]');
    assert.equal(await visitor.text("#part-name"), `edge ${edge ?? ""}`);
  });
}

test("the mouse picks whichever part is nearest, until it leaves", async (t) => {
  const visitor = await new Visitor(await newPage(t, browser, hands.mouse)).open(address);
  await visitor.choose("screen", "parts");
  await visitor.select("#parts-setting", "square4");
  visitor.columns = 5;
  const [from, to] = [await visitor.centerOf([3, 2]), await visitor.centerOf([4, 3])];
  const pointAt = async (right: number, down: number) => {
    await visitor.page.mouse.move(from.x + right * (to.x - from.x), from.y + down * (to.y - from.y));
    return visitor.text("#part-name");
  };
  assert.equal(await pointAt(0.1, 0.1), "face 1,0");
  assert.equal(await pointAt(0.45, 0), "edge 2,0,W");
  assert.equal(await pointAt(0.45, 0.45), "vertex 2,1");
  await visitor.find("h1").hover();
  assert.equal(await visitor.text("#part-name"), "face 0,0");
});
