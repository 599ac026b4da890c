// Moving a row of a list, by dragging it or with Alt and an arrow key.

let dragged: { list: string; from: number } | null = null;

export interface Row {
  list: string;
  index: number;
  onMove: (from: number, to: number) => void;
}

/** For what is dragged. */
export function handleProps({ list, index }: Row) {
  return {
    draggable: true,
    onDragStart: (event: DragEvent) => {
      dragged = { list, from: index };
      event.dataTransfer?.clearData();
      event.dataTransfer?.setData("application/x-row", list);
    },
    onDragEnd: () => {
      dragged = null;
    },
  };
}

/** For the whole row. */
export function rowProps({ list, index, onMove }: Row) {
  const mark = (event: Event, side: string) => {
    (event.currentTarget as HTMLElement).dataset.drop = side;
  };
  return {
    onDragOver: (event: DragEvent) => {
      if (dragged?.list !== list) return;
      event.preventDefault();
      mark(event, index < dragged.from ? "above" : index > dragged.from ? "below" : "");
    },
    onDragLeave: (event: DragEvent) => mark(event, ""),
    onDrop: (event: DragEvent) => {
      mark(event, "");
      if (dragged?.list !== list) return;
      event.preventDefault();
      onMove(dragged.from, index);
    },
    onKeyDown: (event: KeyboardEvent) => {
      const step = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || event.defaultPrevented) return;
      event.preventDefault();
      onMove(index, index + step);
    },
  };
}
