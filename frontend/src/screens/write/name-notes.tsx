// Notes on names that would not follow a change: those typed out, and those that the cast overrules.
import { counted, get, listed, useInTurn } from "frame";
import { useEffect, useState } from "preact/hooks";
import { act } from "./actions";
import type { Entry, Quote, Summary } from "./model";
import { keyLink } from "./navigation";
import { readable } from "./prose/mentions";
import { labelOf, outline, titleOf } from "./store";

const MOST_LISTED = 12;

export function TypedOut({ entry, field }: { entry: Entry; field: string }) {
  const found = entry.typed_out?.[field];
  if (!found) return null;
  const names = [...new Set(found.quotes.map(([, name]) => `“${name}”`))];
  const mend = () =>
    act("set", {
      key: entry.key,
      values: { [field]: found.value },
      was: { [field]: entry.values[field] },
    });
  return (
    <div class="note typed-out">
      <p>
        {listed(names)} {names[1] ? "are" : "is"} typed out, and will not follow a new name.
      </p>
      <button type="button" class="quiet fix" onClick={mend}>
        {names[1] ? "Make them mentions" : "Make it a mention"}
      </button>
    </div>
  );
}

/** After a rename: where the name that the entry had when it was opened is still typed out. */
export function FormerName({ entry }: { entry: Entry }) {
  const [name] = useState(entry.name);
  const [places, setPlaces] = useState<(Summary & { field: string; quote: Quote })[]>([]);
  const asked = { key: entry.key, name };
  const look = useInTurn(async () => {
    const isSame = entry.name === name;
    setPlaces(isSame ? [] : (await get<{ places: [] }>("write/former-name", asked)).places);
  });
  useEffect(look, [outline.value]);
  if (!places.length) return null;
  return (
    <div class="note warning former-name" role="status">
      <div>
        <p>
          <b>The old name is still typed out in {counted(places.length, "place")}.</b>
        </p>
        <ul>
          {places.slice(0, MOST_LISTED).map(({ key, field, quote, ...place }, n) => (
            <li key={n}>
              <a href={keyLink(key, { field, find: quote[1] })}>{titleOf(place)}</a>: …
              {readable(quote[0])}
              <mark>{quote[1]}</mark>
              {readable(quote[2])}…{place.read_only && ` (change it in ${place.file})`}
            </li>
          ))}
        </ul>
      </div>
      {places.some((place) => !place.read_only) && (
        <button type="button" class="quiet fix" onClick={() => act("former-name", asked)}>
          Change to the new name
        </button>
      )}
    </div>
  );
}

export function Recast({ entry, field }: { entry: Entry; field: string }) {
  const said = entry.casting?.values[field];
  if (!entry.casting || !said || said === entry.values[field]) return null;
  return (
    <p class="small muted recast">
      {labelOf(entry.section, field)} is printed as <b>{said}</b>, from{" "}
      <a href={keyLink(entry.casting.key, { field })}>the cast</a>.
    </p>
  );
}
