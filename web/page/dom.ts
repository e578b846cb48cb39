// Small helpers for the document. They set text, and never markup.

const MOST_ROWS = 11;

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

/** Leaves an equal value alone, and with it the caret. */
export function setValue(field: HTMLTextAreaElement, text: string): void {
  if (field.value !== text) field.value = text;
  field.rows = Math.min(text.split("\n").length, MOST_ROWS);
}

/** A choice leaves the arrow keys to the board, unless it is being made with them. */
export function onChoose(select: HTMLSelectElement, action: (value: string) => void): void {
  let isKeyDown = false;
  select.addEventListener(
    "keydown",
    ({ key, altKey }) => (isKeyDown = !altKey && ![" ", "Enter", "Tab"].includes(key)),
  );
  for (const type of ["keyup", "blur"]) select.addEventListener(type, () => (isKeyDown = false));
  select.addEventListener("change", () => {
    action(select.value);
    if (!isKeyDown) byId("board").focus({ preventScroll: true });
  });
}

/** Enter in a field submits too. But a keyboard on a screen has no other way to add a row. */
export function onSubmit(form: HTMLFormElement, action: () => void): void {
  let wasTouched = false;
  form.addEventListener("pointerdown", ({ pointerType }) => (wasTouched = pointerType === "touch"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  form.addEventListener("keydown", (event) => {
    const addsRow =
      event.shiftKey || event.isComposing || wasTouched || matchMedia("(pointer: coarse)").matches;
    if (event.key !== "Enter" || addsRow || !(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    action();
  });
}

export function showBoard(): void {
  // Where they do not all fit, the later ones win.
  for (const id of ["play-controls", "goal", "status", "guide", "board", "unsolvable"])
    byId(id).scrollIntoView({ block: "nearest" });
}

/** Makes a `change` that may resize what is above `node`, and keeps that where it is on the screen. */
export function holding(node: HTMLElement, change: () => void): void {
  const { top } = node.getBoundingClientRect();
  change();
  scrollBy(0, node.getBoundingClientRect().top - top);
}

/** Copies `text`, and says how that went. */
export async function copy(text: string, what: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `Copied ${what}.`;
  } catch {
    return `This browser does not let the page copy, so here is ${what}: ${text}`;
  }
}

export function countOfMoves(count: number): string {
  return `${count} ${count === 1 ? "move" : "moves"}`;
}

/** The library's messages are clauses. */
export function sentence(clause: string): string {
  return clause && `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.?]$/.test(clause) ? "" : "."}`;
}
