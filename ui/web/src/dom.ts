export type Child = Node | string | null | false;
type Attributes = Record<string, string | number>;

/** `"p.muted"` is a paragraph of the class `muted`. A string among the children is always text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** A screen reader would repeat a text that is set again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function icon(name: string): HTMLElement {
  return make(`span.icon.${name}`, { "aria-hidden": "true" });
}

export type Look = "plain" | "quiet" | "small" | "chip" | "attacker" | "defender";

export function button(name: string, caption: string, look: Look, run: () => void, picture = ""): HTMLButtonElement {
  const content = [picture && icon(picture), make("span.caption", {}, caption)];
  const element = make(`button.${look}`, { type: "button", name }, ...content);
  element.addEventListener("click", run);
  return element;
}

export function iconButton(name: string, caption: string, picture: string, run: () => void): HTMLButtonElement {
  const element = button(name, caption, "quiet", run, picture);
  element.classList.add("icon-only");
  element.title = caption;
  return element;
}

/** Marks the chosen one of some buttons. */
export function press(buttons: HTMLButtonElement[], chosen: string): void {
  for (const each of buttons) each.setAttribute("aria-pressed", String(each.name === chosen));
}

/** The tools stand beside the title. */
export function card(title: string | HTMLElement, tools: Child[], ...content: Child[]): HTMLElement {
  const heading = typeof title === "string" ? make("h2", {}, title) : title;
  return make("section.card", {}, make("div.head", {}, heading, ...tools), ...content);
}

/** The keyboard can scroll it. */
export function scrolled(label: string, ...content: Child[]): HTMLElement {
  return make("div.scrolled", { tabindex: 0, role: "group", "aria-label": label }, ...content);
}
