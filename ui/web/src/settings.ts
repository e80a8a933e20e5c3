type Settings = { version: number; nonce: string; longestChatLine: number; labels: Record<string, string> };

/** What the host wrote into the page. */
export const settings: Settings = JSON.parse(document.body.dataset.settings ?? "");

/** The host's translation of a text in engine/room/browser/labels.cpp. */
export function tr(english: string, value: string | number = ""): string {
  return (settings.labels[english] ?? english).replace("%1", () => String(value));
}
