import { ColorType, createChart, LineSeries } from 'lightweight-charts';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatAxisValue } from '../lib/format.ts';
import { useStore } from '../lib/store.ts';
import { useLanguage } from '../lib/terminal.ts';
import { darkTheme, seriesToken, token } from '../lib/theme.ts';
import type { LineChartProps } from './line-chart.tsx';

/** With fewer points than this, each is marked: a lone one would otherwise not show. */
const FEW_POINTS = 4;

export function LineChartCanvas({
  lines,
  currency,
  onPoint,
}: LineChartProps & { onPoint: (day: string | null) => void }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const language = useLanguage();
  const dark = useStore(darkTheme);

  useEffect(() => {
    if (!host.current) return undefined;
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
        scaleMargins: { top: 0.1, bottom: 0.04 },
      },
      timeScale: {
        borderColor: token('--line-strong'),
        fixLeftEdge: true,
        fixRightEdge: true,
        lockVisibleTimeRangeOnResize: true,
      },
      localization: {
        locale: language,
        priceFormatter: (value: number) => formatAxisValue(value, currency, language),
      },
      handleScroll: false,
      handleScale: false,
    });
    for (const [index, { points }] of lines.entries()) {
      chart
        .addSeries(LineSeries, {
          color: token(seriesToken(index)),
          lineWidth: 2,
          priceLineVisible: false,
          lastValueVisible: false,
          pointMarkersVisible: points.length < FEW_POINTS,
        })
        .setData(points.map((point) => ({ ...point })));
    }
    chart.timeScale().fitContent();
    chart.subscribeCrosshairMove(({ time }) => onPoint(typeof time === 'string' ? time : null));
    return () => chart.remove();
  }, [lines, currency, language, dark, onPoint]);

  return <div ref={host} className="line-chart-canvas" />;
}
