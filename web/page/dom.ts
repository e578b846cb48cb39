// Small helpers for the document. They set text, and never markup.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<K extends keyof HTMLElementTagNameMap>(tag: K, text = ""): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/** Leaves equal text alone, which a screen reader would read out again. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(button: HTMLElement, isEnabled: boolean): void {
  button.ariaDisabled = String(!isEnabled);
}

export function onPress(button: HTMLElement, action: () => void): void {
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") action();
  });
}

export function onSubmit(form: HTMLFormElement, action: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  // The fields have several lines only so that a grid can be pasted.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || !(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    action();
  });
}

export function countOfMoves(count: number): string {
  return `${count} ${count === 1 ? "move" : "moves"}`;
}

/** The library's messages are clauses. */
export function sentence(clause: string): string {
  return clause && `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.?]$/.test(clause) ? "" : "."}`;
}
