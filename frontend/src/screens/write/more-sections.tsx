// The sections that an event does not use yet, by what they are for.
import { Dialog, go, link, Message, type SectionView } from "frame";
import { startAdding } from "./actions";

/** The list of entries has this order too. */
const PURPOSES: Record<string, string[]> = {
  "The story": [
    "event",
    "characters",
    "heroes",
    "envelopes",
    "plots",
    "handouts",
    "npcs",
    "notebooks",
  ],
  Fights: ["ka", "encounters", "gear", "traits", "marvels"],
  "The place and the evening": ["locations", "signs", "items", "schedule", "clocks"],
  "Everything else": ["orders", "moves"],
  Settings: ["runs", "cast", "theme", "words", "rules", "print", "signups"],
};
const purposeOf = ({ name }: SectionView) =>
  Object.keys(PURPOSES).find((purpose) => PURPOSES[purpose]?.includes(name)) ?? "Everything else";

export function byPurpose(sections: SectionView[]): [string, SectionView[]][] {
  return Object.entries(PURPOSES).map(([purpose, names]) => [
    purpose,
    sections
      .filter((section) => purposeOf(section) === purpose)
      .toSorted((one, other) => names.indexOf(one.name) - names.indexOf(other.name)),
  ]);
}

interface Props {
  sections: SectionView[];
  onClose: () => void;
  onChosen: () => void;
}

export function MoreSections({ sections, onClose, onChosen }: Props) {
  const choose = (section: SectionView) => {
    onClose();
    onChosen();
    if (section.is_list) startAdding(section);
    else go(link("write", [section.name]));
  };
  return (
    <Dialog title="What else does your game have?" onClose={onClose} wide>
      {byPurpose(sections)
        .filter(([, some]) => some.length)
        .map(([purpose, some]) => (
          <section key={purpose} class="more-sections">
            <h3 class="rule-heading">{purpose}</h3>
            {some.map((section) => (
              <button
                key={section.name}
                type="button"
                class="quiet"
                onClick={() => choose(section)}
              >
                <b>{section.label}</b>
                <span class="small muted">
                  <Message text={section.about} />
                </span>
              </button>
            ))}
          </section>
        ))}
    </Dialog>
  );
}
