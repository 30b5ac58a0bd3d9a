// Taking a scene elsewhere: the address follows the state, and the map can be downloaded.
import { element, make } from "./dom.js";
import { type Engine, Stopped } from "./engine.js";
import { notify, whileWorking } from "./notices.js";
import { savedName } from "./recipes.js";
import { firstVisit } from "./state/first_visit.js";
import { fromLink, toLink } from "./state/link.js";
import type { State } from "./state/state.js";
import type { Store } from "./state/store.js";
import { messageOf } from "./words.js";

const quietMs = 250;
/** The scene that reloading would give. */
let addressed: State | undefined;

/** Nothing if the address holds no scene, or a bad one. */
export async function stateInAddress(): Promise<State | undefined> {
  try {
    return location.hash.length > 1 ? await fromLink(location.hash) : undefined;
  } catch (error) {
    notify(`This link cannot be opened: ${messageOf(error)}.`);
    return undefined;
  }
}

/** Says whether the scene fits. An address that would restore an older scene is cleared. */
async function writeAddress(store: Store): Promise<boolean> {
  const { state } = store;
  const link = await toLink(state);
  if (state === store.state) {
    history.replaceState(null, "", link ?? location.pathname + location.search);
    addressed = link === undefined ? undefined : state;
  }
  return link !== undefined;
}

async function copyLink(store: Store): Promise<void> {
  if (!(await writeAddress(store))) {
    notify("This scene is too large for a link. Download the map and rules instead.");
    return;
  }
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link is copied. It restores this whole scene.");
  } catch {
    notify("The browser allows no copying here. The link is in its address bar.");
  }
}

async function download(store: Store, engine: Engine): Promise<void> {
  await engine.share(store.state);
  const href = URL.createObjectURL(new Blob([(await engine.ask("save")).slice()]));
  make("a", { href, download: savedName }).click();
  URL.revokeObjectURL(href);
}

export function offerSharing(store: Store, engine: Engine): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.listen(() => {
    clearTimeout(timer);
    // After a link that the engine refused, the first scene shows, but the link stays.
    if (store.state !== firstVisit) timer = setTimeout(() => void writeAddress(store), quietMs);
  });
  addressed = store.state;
  addEventListener("beforeunload", (event) => {
    if (store.canUndo && store.state.changes !== addressed?.changes) event.preventDefault();
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    void stateInAddress().then((state) => {
      if (state) store.commit(state);
    });
  });
  element("link").onclick = () => void copyLink(store);
  for (const button of document.querySelectorAll<HTMLElement>("[data-download]")) {
    button.onclick = () => {
      whileWorking(download(store, engine)).catch((error: unknown) => {
        if (!(error instanceof Stopped)) notify(messageOf(error));
      });
    };
  }
}
