import { keyLink, useLive } from "frame";
import type { ComponentChildren } from "preact";

/** A link to a field of the first entry in those sections, or plain words if they have none. */
export function ToFirst(props: { of: string[]; field: string; children: ComponentChildren }) {
  const first = useLive("write/outline")?.entries.find(({ section }) => props.of.includes(section));
  if (!first) return <span>{props.children}</span>;
  return <a href={keyLink(first.key, { field: props.field })}>{props.children}</a>;
}
