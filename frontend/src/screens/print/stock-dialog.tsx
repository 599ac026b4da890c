import { Dialog, get, notifyError, type StockFound, type StockView, useInTurn } from "frame";
import { useEffect, useState } from "preact/hooks";
import { StockPicture } from "./stock-picture";

interface Props {
  setting: string;
  title: string;
  chosen: StockView;
  onChoose: (value: string) => void;
  onClose: () => void;
}

export function StockDialog({ setting, title, chosen, onChoose, onClose }: Props) {
  const [search, setSearch] = useState("");
  const [found, setFound] = useState<StockFound>();
  const find = (search: string) => get("print/stock", { setting, search });
  const ask = useInTurn(() => find(search).then(setFound, notifyError));
  useEffect(ask, [search]);
  const choices = found?.choices ?? [];
  const within = Math.max(...choices.flatMap((stock) => stock.page));
  const choose = (stock: StockView) => {
    onChoose(stock.value);
    onClose();
  };
  const isEnvelope = chosen.shape === "envelope";
  return (
    <Dialog title={title} onClose={onClose} wide>
      {setting !== "paper" && (
        <label class="field">
          <span>{isEnvelope ? "Find a size" : "Find the maker, number or size on your box"}</span>
          <input
            autofocus
            placeholder={isEnvelope ? "C6" : "Herma 4625, or 105 x 42"}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              // It asks afresh, since the pictures may still be those of an earlier letter.
              find(event.currentTarget.value).then(
                ({ choices: [only, other] }) => only && !other && choose(only),
                notifyError,
              );
            }}
          />
        </label>
      )}
      <div class={`stock-choices ${setting}`}>
        {choices.map((stock) => (
          <button
            key={stock.value}
            type="button"
            aria-pressed={stock.value === chosen.value}
            onClick={() => choose(stock)}
          >
            <StockPicture stock={stock} within={within} />
            <b>{stock.name}</b>
            <span class="muted small">{stock.about}</span>
          </button>
        ))}
      </div>
      <p class="muted small" role="status">
        {found?.count === 0 &&
          `Nothing matches.${isEnvelope ? "" : " Try the size of one label: any maker’s sheet with the same layout will do."}`}
        {found &&
          found.count > choices.length &&
          `These are ${choices.length} of ${found.count}. Type more to narrow them down.`}
      </p>
    </Dialog>
  );
}
