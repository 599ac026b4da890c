import { Dialog, listed, type Markable } from "frame";

export function MarkDialog(props: { build: Markable; onMark: () => void; onClose: () => void }) {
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
      <div class="actions">
        <button type="button" onClick={props.onClose}>
          Not yet
        </button>
        <button type="button" class="primary" onClick={props.onMark}>
          Mark as printed
        </button>
      </div>
    </Dialog>
  );
}
