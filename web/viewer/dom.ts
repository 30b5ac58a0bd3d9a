// Making elements. Text goes in as text, never as markup, for names come from files and links.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** `name` is for the tooltip and for screen readers. */
export function button(className: string, name: string, content: Node | string, act: () => void): HTMLButtonElement {
  const made = element("button", `wf-button ${className}`, content);
  made.type = "button";
  made.title = made.ariaLabel = name;
  made.addEventListener("click", act);
  return made;
}

/** Leaves the element alone if it says so already, so that a screen reader does not repeat it. */
export function write(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
