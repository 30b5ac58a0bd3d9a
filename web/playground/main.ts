import { element, radios } from "./dom.js";
import { Engine } from "./engine.js";
import { notify } from "./notices.js";
import { Presenter } from "./presenter.js";
import { LabScreen } from "./screens/lab_screen.js";
import { MapScreen } from "./screens/map_screen.js";
import { PartsScreen } from "./screens/parts_screen.js";
import type { App } from "./screens/screen.js";
import { offerSharing, stateInAddress } from "./sharing.js";
import { firstVisit } from "./state/first_visit.js";
import type { ScreenName } from "./state/state.js";
import { Store } from "./state/store.js";

const store = new Store(firstVisit);
const engine = new Engine();
const app: App = { store, engine, refresh };
const presenter = new Presenter(store, {
  map: new MapScreen(app),
  lab: new LabScreen(app),
  parts: new PartsScreen(app),
});

const [undo, redo] = [element("undo"), element("redo")];
const checkScreen = radios<ScreenName>("screen", (screen) => {
  store.set({ ...store.state, screen });
});

function refresh(): void {
  checkScreen(store.state.screen);
  // A button that is disabled outright would lose the keyboard's focus.
  undo.ariaDisabled = String(!store.canUndo);
  redo.ariaDisabled = String(!store.canRedo);
  presenter.refresh();
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape") element(element("working").hidden ? "dismiss" : "stop").click();
  // A box of text has an undo of its own.
  const isTyping = event.target instanceof HTMLInputElement && ["text", "number"].includes(event.target.type);
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo).click();
}

undo.onclick = store.undo.bind(store);
redo.onclick = store.redo.bind(store);
element("stop").onclick = () => {
  engine.stop();
};
element("dismiss").onclick = () => {
  notify("");
};
addEventListener("keydown", onKey);

store.set((await stateInAddress()) ?? firstVisit);
store.listen(refresh);
offerSharing(store, engine);
refresh();
// For the tests and the benchmark, which must know where a face is, and when it has been drawn.
Object.assign(window, { playground: presenter });
