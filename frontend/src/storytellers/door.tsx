import { useState } from "preact/hooks";
import type { Absences, BookPerson, DoorTap } from "../frame/api-types";
import { matchScore } from "../frame/search";
import { tap } from "./connection";
import { Chip, Filter, Html, type Known, useAsked } from "./parts";

type Attendance = DoorTap["attendance"];
const WORDS = { here: "has come", absent: "is not coming", expected: "is expected" };

/** Who has come. An absence's advice is folded until asked for, as players stand at the door. */
export function Door({ book, night }: Known) {
  const [query, setQuery] = useState("");
  const absences = useAsked<Absences>("absences", night.absences);
  const attendanceOf = (person: BookPerson) => night.door[person.key] ?? "expected";
  const count = (wanted: Attendance) =>
    book.people.filter((person) => attendanceOf(person) === wanted).length;
  const shown = book.people.filter((one) =>
    matchScore(query, `${one.name} ${one.player} ${one.packet}`),
  );
  return (
    <>
      <h1>{`${count("here")} of ${book.people.length} have come`}</h1>
      <p class="quiet">{`${count("expected")} expected, ${count("absent")} not coming`}</p>
      <Filter label="A player or character" value={query} onChange={setQuery} />
      {absences?.together.map((line) => (
        <div key={line} class="card warning">
          <b>With these absences together</b>
          <Html html={line} />
        </div>
      ))}
      {shown.map((person) => (
        <Guest
          key={person.key}
          person={person}
          attendance={attendanceOf(person)}
          advice={absences?.by_person[person.key]}
        />
      ))}
    </>
  );
}

interface GuestProps {
  person: BookPerson;
  attendance: Attendance;
  advice?: string[];
}

function Guest({ person, attendance, advice }: GuestProps) {
  const choice = (wanted: Attendance, label: string) => {
    const next = attendance === wanted ? "expected" : wanted;
    const mark = () =>
      tap(`${person.name} ${WORDS[next]}`, { kind: "door", person: person.key, attendance: next });
    return (
      <Chip isOn={attendance === wanted} onTap={mark}>
        {label}
      </Chip>
    );
  };
  return (
    <section class="card" aria-label={person.name}>
      <p>
        <b>{person.player || person.name}</b>{" "}
        <small>
          {[person.player && person.name, `packet ${person.packet}`].filter(Boolean).join(" · ")}
        </small>
      </p>
      <div class="chips">
        {choice("absent", "Not coming")}
        {choice("here", "Here")}
      </div>
      {attendance !== "here" && (
        <details open={attendance === "absent"}>
          <summary class="quiet">Without them</summary>
          {advice?.map((line) => <Html key={line} html={line} />) ?? "Asking the laptop…"}
        </details>
      )}
    </section>
  );
}
