// Writes a picture of each screen of the playground, at both widths, to be looked at.
import { desktop, launch, phone } from "./browser.js";
import { serve, Visitor } from "./playground.js";

const [address, browser] = await Promise.all([serve(), launch()]);
for (const [width, options] of Object.entries({ desktop, phone })) {
  const visitor = await new Visitor(await browser.newPage(options)).open(address);
  const shoot = (name: string) => visitor.page.screenshot({ path: `build-screenshots/${width}-${name}.png` });
  for (const view of ["route", "range", "field", "regions", "sight", "search"]) {
    await visitor.choose("view", view);
    await shoot(view);
  }
  for (const screen of ["lab", "parts"]) {
    await visitor.choose("screen", screen);
    await shoot(screen);
  }
}
await browser.close();
