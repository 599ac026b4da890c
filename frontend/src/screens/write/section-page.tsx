// What the form's place shows when the address names a whole section.
import { address, go, keyLink, Message, type SectionView, type Summary } from "frame";
import { act, startAdding } from "./actions";
import { entriesOf, outline, PEOPLE, sectionNamed, titleOf } from "./store";

export function SectionPage({ section }: { section: SectionView }) {
  // A link to the characters means whoever is played, which in some games is the Heroes.
  const listed = (PEOPLE.includes(section.name) ? PEOPLE : [section.name]).flatMap(entriesOf);
  const own = sectionNamed(listed[0]?.section ?? "") ?? section;
  const field = address.value.query.get("field");
  return (
    <div class="section-page">
      <h1>{own.label}</h1>
      <p class="muted">
        <Message text={own.about} />
      </p>
      <ul>
        {listed.map((entry) => (
          <li key={entry.key}>
            <a href={keyLink(entry.key, field ? { field } : undefined)}>{titleOf(entry)}</a>{" "}
            <small class="muted">{entry.aside}</small>
          </li>
        ))}
        {section.name === "cast" && <Uncast />}
      </ul>
      {own.is_list && (
        <button type="button" onClick={() => startAdding(own)}>
          New {own.noun}
        </button>
      )}
    </div>
  );
}

/** Those who have no entry in the cast, and so no place for their player's address. */
function Uncast() {
  const add = async ({ id }: Summary) => {
    const saved = await act("write/add", { section: "cast", values: { character: id } });
    if (saved?.entry) go(keyLink(saved.entry.key, { field: "email" }));
  };
  const people = PEOPLE.flatMap(entriesOf).filter(({ key }) => outline.value?.uncast.includes(key));
  return (
    <>
      {people.map((person) => (
        <li key={person.key}>
          <button type="button" class="quiet" onClick={({ detail }) => detail < 2 && add(person)}>
            + Add {titleOf(person)} to the cast
          </button>
        </li>
      ))}
    </>
  );
}
