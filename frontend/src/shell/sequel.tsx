// Starts a sequel: what to keep, who has left the story, and which goals and secrets are over.
import { signal } from "@preact/signals";
import { Dialog, eventState, explained, get, mayLeave, post, type SequelOffer } from "frame";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

const offered = signal<SequelOffer | null>(null);

export async function offerSequel(): Promise<void> {
  if (await mayLeave()) offered.value = await get("sequel");
}

export function Sequel() {
  return offered.value && <Choices offer={offered.value} />;
}

function Choices({ offer }: { offer: SequelOffer }) {
  const [title, setTitle] = useState("");
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [failure, setFailure] = useState("");
  const [isStarting, setStarting] = useState(false);
  const close = () => {
    offered.value = null;
  };
  const tick = (id: string, label: ComponentChildren, usual = true) => (
    <label key={id} class="row">
      <input
        type="checkbox"
        checked={ticks[id] ?? usual}
        onChange={() => setTicks({ ...ticks, [id]: !(ticks[id] ?? usual) })}
      />
      <span>{label}</span>
    </label>
  );
  const start = async (event: Event) => {
    event.preventDefault();
    setStarting(true);
    try {
      const id = await post("sequel", {
        title,
        sections: offer.sections
          .filter((one) => ticks[one.name] ?? one.is_usual)
          .map((s) => s.name),
        left: offer.people.filter(({ key }) => ticks[key] === false).map(({ key }) => key),
        dropped: offer.people.flatMap(({ key, lines }) =>
          lines
            .filter(([field, number]) => ticks[`${key} ${field} ${number}`] === false)
            .map(([field, number]): [string, string, number] => [key, field, number]),
        ),
      });
      location.assign(`/event/${id}/`);
    } catch (error) {
      setFailure(explained(error));
      setStarting(false);
    }
  };
  return (
    <Dialog title="Start a sequel" onClose={close} wide>
      <form onSubmit={start}>
        <div class="review sequel">
          <p>
            It is a new event, in a folder beside this one. {eventState.value.title} stays as it is.
            Notes made on the night go to each character’s notes.
          </p>
          <label class="field">
            <span>Its title</span>
            <input autofocus required onInput={(event) => setTitle(event.currentTarget.value)} />
          </label>
          <h3 class="rule-heading">Besides the people, the print settings and the look, keep</h3>
          <div class="row">
            {offer.sections.map(({ name, label, count, is_usual }) =>
              tick(name, `${label} (${count})`, is_usual),
            )}
          </div>
          <h3 class="rule-heading">Untick who has left, and the goals and secrets that are over</h3>
          <ul class="differences">
            {offer.people.map(({ key, name, lines }) => (
              <li key={key}>
                {tick(key, <b>{name}</b>)}
                <div class="answers">
                  {ticks[key] !== false &&
                    lines.map(([field, number, words]) =>
                      tick(
                        `${key} ${field} ${number}`,
                        `${field === "goals" ? "Goal" : "Secret"}: ${words}`,
                      ),
                    )}
                </div>
              </li>
            ))}
          </ul>
        </div>
        {failure && (
          <p class="note error" role="alert">
            {failure}
          </p>
        )}
        <div class="actions">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" class="primary" disabled={isStarting}>
            Start the sequel
          </button>
        </div>
      </form>
    </Dialog>
  );
}
