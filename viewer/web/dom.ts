// Finds and makes elements. Text is only ever set as text, since it may come from a file.

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${id}.`);
  return element;
}

export const element = (id: string) => find(id, HTMLElement);
export const button = (id: string) => find(id, HTMLButtonElement);
export const input = (id: string) => find(id, HTMLInputElement);
export const select = (id: string) => find(id, HTMLSelectElement);
export const dialog = (id: string) => find(id, HTMLDialogElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

// Shows a message in the open dialog, or else above the maze. An empty one hides it.
export function tell(message: string) {
  const box = element("message");
  (document.querySelector("dialog[open] form") ?? element("message-place")).append(box);
  box.hidden = message === "";
  element("message-text").textContent = message;
  box.scrollIntoView({ block: "nearest" });
}

// Closes the dialog, unless the explorer gave a reason to refuse.
export function report(refusal: string) {
  if (!refusal) document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  tell(refusal);
}
