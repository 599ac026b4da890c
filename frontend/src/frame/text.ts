export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message or hint of the engine's, which has no capital and no full stop. */
export function sentence(text: string): string {
  return `${capitalised(text)}${/[.?!]$/.test(text) ? "" : "."}`;
}

/** Whether a key that was pressed is for a text field or a dialog, and so is no shortcut. */
export function isTyping(event: KeyboardEvent): boolean {
  // Many keyboards need AltGr or Option for a bracket, and Windows reports AltGr as Ctrl and Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return true;
  const fields = "input, textarea, select, [contenteditable], dialog";
  return event.target instanceof Element && event.target.closest(fields) !== null;
}
