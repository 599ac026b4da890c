import { Dialog, listed, type Markable, type SetView } from "frame";
import { described } from "./sets";

interface Props {
  build: Markable;
  /** A set that went to a shop before these files were made. */
  atShop?: SetView;
  onMark: () => void;
  onMarkSet: (set: SetView) => void;
  onClose: () => void;
}

export function MarkDialog(props: Props) {
  const { atShop } = props;
  const left = props.build.files.filter((row) => !row.ticked).map((row) => row.title);
  const isUnticked = left.length === props.build.files.length;
  return (
    <Dialog title="Mark as printed?" onClose={props.onClose}>
      <p>
        This records that every file is on paper, and in its packet or envelope. From then on you
        can print only what changes.
      </p>
      {left.length > 0 && (
        <p class="note warning print-unticked">
          {isUnticked ? "You have ticked none of them." : `You have not ticked ${listed(left)}.`} A
          file that you skip now will not be among the changes later.
        </p>
      )}
      {atShop && (
        <p class="note warning print-unticked">
          {described(atShop)}, before these were made. Which paper do you have?
        </p>
      )}
      <div class="actions">
        <button type="button" onClick={props.onClose}>
          Not yet
        </button>
        {atShop && (
          <button type="button" onClick={() => props.onMarkSet(atShop)}>
            The shop’s paper
          </button>
        )}
        <button type="button" class={atShop ? "" : "primary"} onClick={props.onMark}>
          {atShop ? "These newer files" : "Mark as printed"}
        </button>
      </div>
    </Dialog>
  );
}
