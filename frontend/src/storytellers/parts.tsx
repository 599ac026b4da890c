// What the storytellers' pages share.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Book, NightView } from "../frame/api-types";
import { ask, trouble } from "./connection";

export interface Known {
  book: Book;
  night: NightView;
}

const readPlace = () => location.hash.slice(1).split("/").map(decoded);
/** The tab, and then what is open in it. It is in the address, so that Back works. */
export const place = signal(readPlace());
addEventListener("hashchange", () => {
  place.value = readPlace();
  scrollTo(0, 0);
});

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const link = (...parts: string[]) => `#${parts.map(encodeURIComponent).join("/")}`;

/** Asks the laptop again whenever `stamp` changes, and keeps the last answer meanwhile. */
export function useAsked<Reply>(path: string, stamp: string): Reply | null {
  const [reply, setReply] = useState<Reply | null>(null);
  useEffect(() => {
    let isWanted = true;
    ask<Reply>(path).then((found) => isWanted && setReply(found), console.warn);
    return () => {
      isWanted = false;
    };
  }, [path, stamp, trouble.value]);
  return reply;
}

/** The laptop has escaped every word of the author's, and the page's policy runs no inline script. */
export function Html({ html }: { html: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

interface ChipProps {
  isOn: boolean;
  onTap: () => void;
  label?: string;
  children: ComponentChildren;
}

export function Chip({ isOn, onTap, label, children }: ChipProps) {
  return (
    <button type="button" class="chip" aria-pressed={isOn} aria-label={label} onClick={onTap}>
      {children}
    </button>
  );
}

/** A whole row that is ticked by a tap anywhere on it. */
export function TickRow({ isOn, onTap, children }: ChipProps) {
  return (
    <button type="button" class="tick" aria-pressed={isOn} onClick={onTap}>
      <span>{children}</span>
    </button>
  );
}

export function Filter({ label, value, onChange }: FilterProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      autocapitalize="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

interface FilterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function nameOf(book: Book, key: string): string {
  return book.pages.find((page) => page.key === key)?.name ?? key;
}
