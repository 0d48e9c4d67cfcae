import { z } from 'zod';
import type { OwnTrades } from '../candles/own-trades.ts';
import { intervals } from '../candles/periods.ts';
import { operation } from './operation.ts';

export const chartModes = ['candles', 'line', 'area'] as const;
export const chartRanges = ['week', 'month', 'quarter', 'year', 'all'] as const;
export type ChartRange = (typeof chartRanges)[number];
export const averageLengths = [7, 20, 50] as const;
export const MAX_COMPARED = 4;

const MAX_PICTURE_BYTES = 32 * 2 ** 20;

export const chartChoices = z.object({
  mode: z.enum(chartModes),
  /** Null lets each painting's trades decide. */
  interval: z.enum(intervals).nullable(),
  /** Null shows the latest candles. */
  range: z.enum(chartRanges).nullable(),
  averages: z.array(z.literal(averageLengths)).max(averageLengths.length),
  logarithmic: z.boolean(),
  ownTrades: z.boolean(),
  valuations: z.boolean(),
  artistIndex: z.boolean(),
  compared: z.array(z.string().max(64)).max(MAX_COMPARED),
});
export type ChartChoices = z.output<typeof chartChoices>;

export const firstChartChoices: ChartChoices = {
  mode: 'candles',
  interval: null,
  range: null,
  averages: [7],
  logarithmic: false,
  ownTrades: true,
  valuations: true,
  artistIndex: false,
  compared: [],
};

export const chartOperations = {
  /** From the mirror, so it works offline. */
  'chart.ownTrades': operation(
    z.object({ painting: z.string().max(64), interval: z.enum(intervals) }),
  ).returns<OwnTrades>(),
  /** Asks where to save a PNG. Null if the member cancels. */
  'chart.save': operation(
    z.object({
      name: z.string().max(1000),
      png: z.instanceof(Uint8Array).refine((png) => png.length <= MAX_PICTURE_BYTES),
    }),
  ).returns<{ readonly fileName: string } | null>(),
};
