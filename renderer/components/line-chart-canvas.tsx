import {
  ColorType,
  createChart,
  createSeriesMarkers,
  HistogramSeries,
  LineSeries,
  LineStyle,
  TickMarkType,
  type AutoscaleInfoProvider,
  type Time,
} from 'lightweight-charts';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatAxisValue, formatDay } from '../lib/format.ts';
import { MASK, usePrivacy } from '../lib/privacy.ts';
import { useStore } from '../lib/store.ts';
import { useLanguage } from '../lib/terminal.ts';
import { darkTheme, PALETTE_SIZE, seriesToken, token } from '../lib/theme.ts';
import type { Line, LineChartProps } from './line-chart-props.ts';

/** The axis starts at zero, so that a change of a few cents does not look like a crash. */
const fromZero: AutoscaleInfoProvider = (original) => {
  const range = original()?.priceRange;
  return range ? { priceRange: { minValue: Math.min(0, range.minValue), maxValue: range.maxValue } } : null;
};

/** The top of each bar of the last line, once it stands on the others. */
function stacked(lines: readonly Line[]): { time: string; value: number }[] {
  const heights = Map.groupBy(
    lines.flatMap(({ points }) => points),
    ({ time }) => time,
  );
  return (lines.at(-1)?.points ?? []).map(({ time }) => ({
    time,
    value: (heights.get(time) ?? []).reduce((total, { value }) => total + value, 0),
  }));
}

/** Every year from the first to the last. The library spaces its days evenly, which would hide the years with no figure. */
function everyYear(lines: readonly Line[]): { time: string }[] {
  const days = lines.flatMap(({ points }) => points.map(({ time }) => time)).toSorted();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return [];
  const start = Number.parseInt(first, 10);
  return Array.from({ length: Number.parseInt(last, 10) - start + 1 }, (_, ahead) => {
    const year = String(start + ahead);
    return { time: days.find((day) => day.startsWith(year)) ?? `${year}${first.slice(4)}` };
  });
}

export function LineChartCanvas({
  lines,
  currency,
  yearly,
  bars,
  fitted,
  own,
  onPoint,
}: LineChartProps & { onPoint: (day: string | null) => void }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const language = useLanguage();
  const masked = usePrivacy() && own;
  const dark = useStore(darkTheme);

  useEffect(() => {
    if (!host.current) return undefined;
    const oneDay = new Set(lines.flatMap(({ points }) => points.map(({ time }) => time))).size === 1;
    const chart = createChart(host.current, {
      autoSize: true,
      layout: {
        // The logo needs an inline style sheet. The status bar carries the credit instead.
        attributionLogo: false,
        background: { type: ColorType.Solid, color: 'transparent' },
        textColor: token('--muted'),
        fontFamily: token('--sans'),
        fontSize: 11,
      },
      grid: { vertLines: { visible: false }, horzLines: { color: token('--line') } },
      crosshair: {
        vertLine: { color: token('--muted'), labelVisible: false },
        horzLine: { visible: false, labelVisible: false },
      },
      rightPriceScale: {
        borderVisible: false,
        entireTextOnly: true,
        // The library measures only the first and last labels, and `500 000 €` is wider than `1 M €`.
        minimumWidth: currency ? 78 : 44,
        scaleMargins: { top: 0.08, bottom: 0.06 },
      },
      timeScale: {
        borderColor: token('--line-strong'),
        fixLeftEdge: !oneDay,
        tickMarkFormatter(time: Time, type: TickMarkType) {
          if (typeof time !== 'string') return null;
          if (yearly) return time.slice(0, 4);
          // With their years, the last two days would overlap.
          return type === TickMarkType.DayOfMonth ? formatDay(time, language).replace(/\s\d+$/, '') : null;
        },
        fixRightEdge: !oneDay,
        lockVisibleTimeRangeOnResize: true,
      },
      localization: {
        locale: language,
        priceFormatter(value: number) {
          if (masked) return MASK;
          return currency ? formatAxisValue(value, currency, language) : value.toLocaleString(language);
        },
      },
      handleScroll: false,
      handleScale: false,
    });
    const quiet = {
      priceLineVisible: false,
      lastValueVisible: false,
      ...(!fitted && { autoscaleInfoProvider: fromZero }),
    };
    for (const [index, { points, marks }] of lines.entries()) {
      if (bars) {
        const series = chart.addSeries(HistogramSeries, { ...quiet, color: token(seriesToken(index)) });
        series.setData(stacked(lines.slice(0, index + 1)));
        // Every bar rises from zero, so the taller ones go behind.
        series.setSeriesOrder(0);
        continue;
      }
      const line = chart.addSeries(LineSeries, {
        color: token(seriesToken(index)),
        lineWidth: 2,
        // Once the colours come round again, dashes tell the lines apart.
        lineStyle: index < PALETTE_SIZE ? LineStyle.Solid : LineStyle.Dashed,
        ...quiet,
        lineVisible: points.length > 1,
        pointMarkersVisible: points.length === 1,
        pointMarkersRadius: 4,
      });
      line.setData(points.map((point) => ({ ...point })));
      if (!marks) continue;
      const square = {
        position: 'aboveBar',
        shape: 'square',
        size: 0.8,
        color: token(marks.colour),
      } as const;
      createSeriesMarkers(
        line,
        marks.days.map((time) => ({ ...square, time })),
      );
    }
    if (yearly) chart.addSeries(LineSeries, quiet).setData(everyYear(lines));
    if (oneDay) chart.timeScale().setVisibleLogicalRange({ from: -1, to: 1 });
    else chart.timeScale().fitContent();
    chart.subscribeCrosshairMove(({ time }) => onPoint(typeof time === 'string' ? time : null));
    return () => chart.remove();
  }, [lines, currency, yearly, bars, fitted, language, dark, masked, onPoint]);

  return <div ref={host} className="line-chart-canvas" />;
}
