import type { Currency } from '#shared/money/money.ts';

export interface Line {
  readonly id: string;
  readonly label: string;
  /** Calendar days in ascending order, each once; values in major units. */
  readonly points: readonly { readonly time: string; readonly value: number }[];
  /** Those of its days that get a square, in ascending order, and the token of its colour. */
  readonly marks?: { readonly days: readonly string[]; readonly colour: string };
}

export interface LineChartProps {
  /** Memoise it: a new array draws the chart again. */
  readonly lines: readonly Line[];
  /** Null for plain numbers. */
  readonly currency: Currency | null;
  /** Draws bars, each line's stacked on those before it. */
  readonly bars?: boolean;
  /** Each point stands for a whole year. */
  readonly yearly?: boolean;
  /** The axis fits the lines, instead of starting at zero. */
  readonly fitted?: boolean;
  /** Each key of the legend hides and shows its line. */
  readonly toggles?: boolean;
  /** The values are the member's own, so the privacy switch masks the scale and the legend. */
  readonly own?: boolean;
}
