import {
  AreaSeries,
  CandlestickSeries,
  createChart,
  createSeriesMarkers,
  HistogramSeries,
  LineSeries,
  LineStyle,
  PriceScaleMode,
  type CandlestickData,
  type HistogramData,
  type IChartApi,
  type IPriceLine,
  type ISeriesApi,
  type ISeriesMarkersPluginApi,
  type LineData,
  type LineSeriesPartialOptions,
  type PriceFormatCustom,
  type SeriesMarker,
  type Time,
  type UTCTimestamp,
  type WhitespaceData,
} from 'lightweight-charts';
import { seriesToken, token } from '#renderer/lib/theme.ts';
import { fell, movingAverage, type Candle } from '#shared/candles/candles.ts';
import type { Point } from '#shared/candles/lines.ts';
import type { OwnTrades } from '#shared/candles/own-trades.ts';
import type { Interval } from '#shared/candles/periods.ts';
import { averageLengths, type ChartChoices } from '#shared/ipc/chart.ts';
import { formatCount, formatMoney } from '#shared/money/format.ts';
import { money, type Currency } from '#shared/money/money.ts';
import type { Language } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import { chartOptions } from './look.ts';

/** With fewer, candles grow as wide as doors. */
const MIN_SLOTS = 20;
const QUIET = { priceLineVisible: false, lastValueVisible: false, crosshairMarkerVisible: false };

export const VALUATION_TOKEN = '--series-5';
export const NOTICE_TOKEN = '--text';
/** The id of every marker that stands for a notice. */
export const NOTICE_MARKER = 'notice';

export function averageToken(length: (typeof averageLengths)[number]): string {
  return seriesToken(1 + averageLengths.indexOf(length) * 3);
}

export interface Look extends Pick<ChartChoices, 'mode' | 'averages' | 'logarithmic'> {
  readonly interval: Interval;
  readonly language: Language;
  /** Null when prices are rebased to 100. */
  readonly currency: Currency | null;
  /** The instant of the primary sale's last trade. */
  readonly primaryUntil: number;
}

function timeOf(t: number): UTCTimestamp {
  return (t / SECOND_MS) as UTCTimestamp;
}

function priceFormat({ currency, language }: Look): PriceFormatCustom {
  const index = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return {
    type: 'custom',
    minMove: currency ? 0.01 : 0.1,
    formatter: (value: number) =>
      currency ? formatMoney(money(Math.round(value * 100), currency), language) : index.format(value),
  };
}

/** The canvas. It draws what it is given, and knows nothing of React or of the marketplace. */
export class Plot {
  readonly chart: IChartApi;
  readonly #format: PriceFormatCustom;
  readonly #colours = { up: token('--gain'), down: token('--loss'), accent: token('--accent') };
  readonly #price: ISeriesApi<'Candlestick' | 'Line' | 'Area'>;
  readonly #volume: ISeriesApi<'Histogram'>;
  /** On a scale of its own: a whole painting changes hands in it, which would flatten every later column. */
  readonly #primaryVolume: ISeriesApi<'Histogram'>;
  readonly #primaryUntil: number;
  readonly #averages: { length: number; series: ISeriesApi<'Line'> }[];
  readonly #markers: ISeriesMarkersPluginApi<Time>;
  readonly #lines = new Map<string, ISeriesApi<'Line'>>();
  #tradeMarkers: SeriesMarker<UTCTimestamp>[] = [];
  #noticeMarkers: SeriesMarker<UTCTimestamp>[] = [];
  #cost: IPriceLine | undefined;
  /** What a cent is on the axis. */
  #scale = 1;
  /** Where the view starts, until the member moves it. */
  #start: number | null = null;
  /** React may still hold a plot for one render after replacing it. */
  #removed = false;

  constructor(host: HTMLElement, look: Look) {
    const chart = createChart(host, chartOptions(look.interval, look.language));
    this.chart = chart;
    this.#format = priceFormat(look);
    this.#averages = look.averages.map((length) => ({
      length,
      series: this.#addLine({ color: token(averageToken(length)), lineWidth: 1 }),
    }));
    this.#price = this.#addPrice(look.mode);
    this.#price.priceScale().applyOptions({
      mode: look.logarithmic ? PriceScaleMode.Logarithmic : PriceScaleMode.Normal,
      scaleMargins: { top: 0.08, bottom: 0.08 },
    });
    this.#markers = createSeriesMarkers(this.#price);
    const formatter = (parts: number): string => formatCount(Math.round(parts), look.language);
    this.#volume = chart.addSeries(
      HistogramSeries,
      { ...QUIET, priceFormat: { type: 'custom', minMove: 1, formatter } },
      1,
    );
    this.#primaryUntil = look.primaryUntil;
    this.#primaryVolume = chart.addSeries(
      HistogramSeries,
      { ...QUIET, priceScaleId: 'primary', color: `${token('--muted')}73` },
      1,
    );
    for (const series of [this.#volume, this.#primaryVolume]) {
      series
        .priceScale()
        .applyOptions({ mode: PriceScaleMode.Normal, scaleMargins: { top: 0.15, bottom: 0 } });
    }
    chart.panes()[0]?.setStretchFactor(4);
    chart.panes()[1]?.setStretchFactor(1);
    for (const gesture of ['wheel', 'pointerdown']) {
      chart.chartElement().addEventListener(gesture, () => (this.#start = null), { passive: true });
    }
  }

  remove(): void {
    this.#removed = true;
    this.chart.remove();
  }

  setCandles(candles: readonly Candle[], scale: number): void {
    if (this.#removed) return;
    this.#scale = scale;
    this.#price.setData(candles.map((candle, index) => this.#bar(candle, candles[index - 1])));
    this.#volume.setData(candles.map((candle, index) => this.#column(candle, candles[index - 1])));
    this.#primaryVolume.setData(candles.map((candle) => this.#primaryColumn(candle)));
    for (const { length, series } of this.#averages) {
      series.setData(candles.flatMap((_, index) => this.#average(candles, index, length)));
    }
    this.#frame();
  }

  /** Changes the last candle and adds those after it. */
  updateCandles(candles: readonly Candle[], from: number): void {
    if (this.#removed) return;
    for (const [offset, candle] of candles.slice(from).entries()) {
      const index = from + offset;
      this.#price.update(this.#bar(candle, candles[index - 1]));
      this.#volume.update(this.#column(candle, candles[index - 1]));
      this.#primaryVolume.update(this.#primaryColumn(candle));
      for (const { length, series } of this.#averages) {
        for (const point of this.#average(candles, index, length)) series.update(point);
      }
    }
  }

  /** Values are those of the axis. */
  setLine(id: string, points: readonly Point[], options: LineSeriesPartialOptions): void {
    if (this.#removed) return;
    const series = this.#lines.get(id) ?? this.#addLine({});
    this.#lines.set(id, series);
    series.applyOptions(options);
    series.setData(points.map(({ t, value }) => ({ time: timeOf(t), value })));
    // Markers keep their slot on the axis, so the slots that this line adds before them would move them back in time.
    this.#drawMarkers();
    this.#frame();
  }

  setOwnTrades(own: OwnTrades | undefined, candles: readonly Candle[]): void {
    if (this.#removed) return;
    const drawn = new Set(candles.map(({ t }) => t));
    this.#tradeMarkers = (own?.periods ?? []).flatMap(({ t, bought, sold }) => {
      const marker = { time: timeOf(t), color: this.#colours.accent, size: 0.7 };
      const both: SeriesMarker<UTCTimestamp>[] = [];
      if (bought > 0) both.push({ ...marker, position: 'belowBar', shape: 'arrowUp' });
      if (sold > 0) both.push({ ...marker, position: 'aboveBar', shape: 'arrowDown' });
      return drawn.has(t) ? both : [];
    });
    this.#drawMarkers();
    if (this.#cost) this.#price.removePriceLine(this.#cost);
    this.#cost = own?.averageCost
      ? this.#price.createPriceLine({
          price: own.averageCost.cents * this.#scale,
          color: this.#colours.accent,
          lineStyle: LineStyle.LargeDashed,
        })
      : undefined;
  }

  /** Marks the candles that start at these instants. */
  setNotices(instants: readonly number[]): void {
    if (this.#removed) return;
    const marker = { id: NOTICE_MARKER, position: 'aboveBar', shape: 'square', size: 0.8 } as const;
    const color = token(NOTICE_TOKEN);
    this.#noticeMarkers = instants.map((t) => ({ ...marker, color, time: timeOf(t) }));
    this.#drawMarkers();
  }

  showFrom(start: number): void {
    this.#start = start;
    this.#frame();
  }

  #drawMarkers(): void {
    const all = [...this.#tradeMarkers, ...this.#noticeMarkers];
    this.#markers.setMarkers(all.toSorted((a, b) => a.time - b.time));
  }

  #frame(): void {
    if (this.#removed || this.#start === null) return;
    const axis = this.chart.timeScale();
    const first = axis.timeToIndex(timeOf(this.#start), true);
    const last = axis.timeToIndex(timeOf(Number.MAX_SAFE_INTEGER), true);
    if (first === null || last === null) return;
    const slots = Math.max(MIN_SLOTS, (last - first) * 1.03 + 1);
    // Just past the edge, so that rounding never lets the slot before it count in the scales.
    axis.setVisibleLogicalRange({ from: first + 0.01, to: first + slots });
  }

  #addLine(options: LineSeriesPartialOptions): ISeriesApi<'Line'> {
    return this.chart.addSeries(LineSeries, { ...QUIET, priceFormat: this.#format, ...options });
  }

  #addPrice(mode: Look['mode']): ISeriesApi<'Candlestick' | 'Line' | 'Area'> {
    const { accent } = this.#colours;
    const common = { priceFormat: this.#format, priceLineStyle: LineStyle.Dotted };
    if (mode === 'line') return this.chart.addSeries(LineSeries, { ...common, color: accent, lineWidth: 2 });
    if (mode === 'area') {
      const fill = { topColor: `${accent}55`, bottomColor: `${accent}00` };
      return this.chart.addSeries(AreaSeries, { ...common, ...fill, lineColor: accent, lineWidth: 2 });
    }
    return this.chart.addSeries(CandlestickSeries, { ...common, borderVisible: false });
  }

  #colourOf(candle: Candle, previous: Candle | undefined): string {
    return fell(candle, previous) ? this.#colours.down : this.#colours.up;
  }

  #bar(candle: Candle, previous: Candle | undefined): CandlestickData | LineData {
    const scale = this.#scale;
    const [time, close] = [timeOf(candle.t), candle.close * scale];
    if (this.#price.seriesType() !== 'Candlestick') return { time, value: close };
    const color = this.#colourOf(candle, previous);
    return {
      time,
      open: candle.open * scale,
      high: candle.high * scale,
      low: candle.low * scale,
      close,
      color,
      wickColor: color,
    };
  }

  #primaryColumn({ t, parts }: Candle): HistogramData | WhitespaceData {
    return t <= this.#primaryUntil ? { time: timeOf(t), value: parts } : { time: timeOf(t) };
  }

  #column(candle: Candle, previous: Candle | undefined): HistogramData | WhitespaceData {
    if (candle.t <= this.#primaryUntil) return { time: timeOf(candle.t) };
    return { time: timeOf(candle.t), value: candle.parts, color: `${this.#colourOf(candle, previous)}73` };
  }

  #average(candles: readonly Candle[], index: number, length: number): { time: Time; value: number }[] {
    const [candle, mean] = [candles[index], movingAverage(candles, index, length)];
    return candle && mean !== undefined ? [{ time: timeOf(candle.t), value: mean * this.#scale }] : [];
  }
}
