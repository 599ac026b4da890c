import type { StockView } from "frame";

interface Props {
  stock: StockView;
  /** The side of the square that it is centred in, in points, so that sizes can be compared. */
  within?: number;
  used?: number;
  onCell?: (index: number) => void;
}

export function StockPicture({ stock, within, used = 0, onCell }: Props) {
  const [width, height] = stock.page;
  const [across, down] = [Math.max(within ?? 0, width), Math.max(within ?? 0, height)];
  const box = [(width - across) / 2 - 6, (height - down) / 2 - 6, across + 12, down + 12];
  return (
    <svg class={`stock-picture ${stock.shape}`} viewBox={box.join(" ")} aria-hidden="true">
      <rect class="page" width={width} height={height} />
      {stock.shape === "envelope" && (
        <path class="page" d={`M0 0L${width / 2} ${height * 0.58}L${width} 0`} />
      )}
      {stock.cells.map(([x, y, wide, tall], index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: a number field beside it does the same
        <rect
          key={`${x},${y}`}
          class={index < used ? "cell used" : "cell"}
          x={x}
          y={y}
          width={wide}
          height={tall}
          rx={stock.shape === "cut" ? 0 : Math.min(wide, tall, 90) / 8}
          onClick={() => onCell?.(index)}
        />
      ))}
    </svg>
  );
}
