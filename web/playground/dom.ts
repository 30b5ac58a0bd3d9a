// The few ways in which the page touches its elements. Text is only ever set as text.
import { write } from "../viewer/dom.js";

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);
export const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Binds the radio buttons of one name, and gives a function that checks one of them. */
export function radios<Value extends string>(name: string, choose: (value: Value) => void): (value: Value) => void {
  const all = Array.from(document.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`));
  for (const radio of all) {
    radio.onchange = () => {
      choose(radio.value as Value);
    };
  }
  return (value) => {
    for (const radio of all) radio.checked = radio.value === value;
  };
}

/** Fills and binds a list of choices. */
export function menu<Value extends string>(
  id: string,
  choices: readonly (Value | readonly [Value, label: string])[],
  choose?: (value: Value) => void,
): HTMLSelectElement {
  const select = byId(id, HTMLSelectElement);
  for (const choice of choices)
    select.add(typeof choice === "string" ? new Option(choice) : new Option(choice[1], choice[0]));
  select.onchange = () => choose?.(select.value as Value);
  return select;
}

/** Shows only those of the elements marked `data-KEY` that have this value. */
export function showOnly(key: string, value: string): void {
  for (const marked of document.querySelectorAll<HTMLElement>(`[data-${key}]`)) {
    marked.hidden = marked.dataset[key] !== value;
  }
}

export function setText(id: string, text: string): void {
  write(element(id), text);
}

const contents = new WeakMap<HTMLElement, string>();

/** Replaces an element's children, unless they were made from the same data. Keeps the focus by its `title`. */
export function fill<Data>(id: string, data: Data, children: (data: Data) => Node[]): void {
  const [parent, key] = [element(id), JSON.stringify(data, (_, value: unknown) => (value === Infinity ? "∞" : value))];
  if (contents.get(parent) === key) return;
  contents.set(parent, key);
  const focused = parent.contains(document.activeElement) ? (document.activeElement as HTMLElement).title : undefined;
  parent.replaceChildren(...children(data));
  if (focused === undefined) return;
  const controls = Array.from(parent.querySelectorAll<HTMLElement>("button, input"));
  (controls.find(({ title }) => title === focused) ?? controls[0])?.focus();
}
