import { link, mode, type PlayerName } from "frame";
import { useRef, useState } from "preact/hooks";
import { printing, save } from "./printing";
import { Action, Outcome } from "./working";

export function Send() {
  const [chosen, setChosen] = useState("");
  const list = useRef<HTMLSelectElement>(null);
  if (!printing.value) return null;
  const { players, has_site } = printing.value;
  // With the name, since another program may give an id to someone else while the list is open.
  const optionOf = ({ id, name }: PlayerName) => `${id} ${name}`;
  const player = players.find((each) => optionOf(each) === chosen);
  const isShared = (name: string) => players.filter((each) => each.name === name).length > 1;
  const saveTheirs = () => {
    if (!player) return list.current?.reportValidity();
    save("send", `the PDF for ${player.name}`, "print/player", {
      id: player.id,
      name: player.name,
    });
  };
  return (
    <section class="send" aria-label="To send">
      <h2 class="rule-heading">To send</h2>
      {players.length > 0 && (
        <>
          <div class="with-button">
            <label class="field">
              <span>One player’s PDF</span>
              <select
                ref={list}
                required
                value={player ? chosen : ""}
                onChange={(event) => setChosen(event.currentTarget.value)}
              >
                <option value="">Choose whose…</option>
                {players.map((each) => (
                  <option key={each.id} value={optionOf(each)}>
                    {each.name}
                    {each.player && ` (${each.player})`}
                    {isShared(each.name) && `, packet ${each.packet}`}
                  </option>
                ))}
              </select>
            </label>
            <Action onClick={saveTheirs}>Download</Action>
          </div>
          <p class="muted small">
            It holds their secrets. Send it to them alone{mode.value === "print" && ", unread"}.
          </p>
        </>
      )}
      {has_site && (
        <>
          <Action onClick={() => save("send", "the site’s zip", "print/site")}>
            Download the Narrator’s site
          </Action>
          <p class="muted small">
            Phones can reach it in two ways. <a href={link("tonight")}>Tonight</a> serves it from
            this computer, with no internet. Or unpack this zip on any web host, give that address
            as the event’s Site, and print the Narrator’s sheet again. It holds no secrets.
          </p>
        </>
      )}
      <Outcome at="send" />
    </section>
  );
}
