import { ColorType, TickMarkType, type ChartOptions, type DeepPartial, type Time } from 'lightweight-charts';
import { formatDate, formatDateTime, formatDay, formatTime } from '#renderer/lib/format.ts';
import { token } from '#renderer/lib/theme.ts';
import type { Interval } from '#shared/candles/periods.ts';
import type { Language } from '#shared/text.ts';
import { SECOND_MS, utcDay } from '#shared/time.ts';

/** Hours are told in the member's zone. Longer periods are cut in UTC, and named by their first day. */
export function formatPeriod(t: number, interval: Interval, language: Language): string {
  if (interval === 'hour') return formatDateTime(t, language);
  const day = formatDay(utcDay(t), language);
  return interval === 'month' ? day.replace(/^\d+\s/, '') : day;
}

export function instantOf(time: Time): number {
  return Number(time) * SECOND_MS;
}

export function chartOptions(interval: Interval, language: Language): DeepPartial<ChartOptions> {
  const line = token('--line');
  const hair = { color: token('--muted'), labelBackgroundColor: token('--line-strong') };
  return {
    autoSize: true,
    layout: {
      attributionLogo: false,
      background: { type: ColorType.Solid, color: token('--panel') },
      textColor: token('--muted'),
      fontFamily: token('--sans'),
      fontSize: 11,
      panes: { separatorColor: line, separatorHoverColor: token('--accent-wash') },
    },
    grid: { vertLines: { visible: false }, horzLines: { color: line } },
    crosshair: { vertLine: hair, horzLine: hair },
    rightPriceScale: { borderColor: line, entireTextOnly: true, minimumWidth: 64 },
    timeScale: {
      borderColor: line,
      timeVisible: interval === 'hour',
      lockVisibleTimeRangeOnResize: true,
      minBarSpacing: 0.1,
      tickMarkFormatter(time: Time, type: TickMarkType) {
        const t = instantOf(time);
        if (type === TickMarkType.Time) return formatTime(t, language);
        if (interval === 'hour') return formatDate(t, language).replace(/\s\d+$/, '');
        return type === TickMarkType.DayOfMonth ? formatDay(utcDay(t), language).replace(/\s\d+$/, '') : null;
      },
    },
    localization: {
      locale: language,
      timeFormatter: (time: Time) => formatPeriod(instantOf(time), interval, language),
    },
  };
}
