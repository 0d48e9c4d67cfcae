import { useQuery } from '@tanstack/react-query';
import { LineStyle } from 'lightweight-charts';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { useLiveFresh } from '#renderer/lib/live.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { createStore, useStore } from '#renderer/lib/store.ts';
import { marketNow, useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { darkTheme, token } from '#renderer/lib/theme.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { latestStart } from '#shared/candles/candles.ts';
import { BASE, lastOfEachPeriod, type Point } from '#shared/candles/lines.ts';
import { periodStart } from '#shared/candles/periods.ts';
import type { CandlePage } from '#shared/contract/candles.ts';
import { rangeStart, useChoices } from './choices.ts';
import { Comparison, Key } from './legend.tsx';
import { formatPeriod, instantOf } from './look.ts';
import { NoticeKey, NoticeMarks } from './notice-marks.tsx';
import { pictureOf } from './picture.ts';
import { averageToken, Plot, VALUATION_TOKEN } from './plot.ts';
import { Readout } from './readout.tsx';
import { useFeed, type FeedSource } from './use-feed.ts';

/** How many candles show when no range is chosen. */
const LATEST_CANDLES = 90;
/** Older candles load once the view comes this near to the first. */
const MARGIN_CANDLES = 10;

/** On the axis's scale. None is drawn before `from`, where candles have yet to load. */
function useValuations({ valuations, interval }: CandlePage, scale: number, from: number): Point[] {
  const shown = useChoices().valuations;
  return useMemo(() => {
    const points = valuations.map(({ date, price }) => ({ t: Date.parse(date), value: price.cents * scale }));
    return shown ? lastOfEachPeriod(points, interval).filter(({ t }) => t >= from) : [];
  }, [valuations, interval, scale, from, shown]);
}

export function Figure({ ref, ...source }: FeedSource & { ref: Ref<{ save(): void }> }): ReactNode {
  const { paintingId, newest } = source;
  const { interval, currency } = newest;
  const primaryUntil = newest.primary_until ?? -Infinity;
  const { t } = useTranslation('chart');
  const language = useLanguage();
  const dark = useStore(darkTheme);
  const fresh = useLiveFresh();
  const { mode, averages, logarithmic, range, ...choices } = useChoices();
  const { feed, revision, traded, loadOlder } = useFeed(source);
  const figure = useRef<HTMLElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<Plot>();
  const pointed = useMemo(() => createStore<number | null>(null), []);

  const [latest] = useState(() => latestStart(feed.candles, LATEST_CANDLES));
  const start = useMemo(
    () => (range ? periodStart(rangeStart(range, marketNow()), interval) : latest),
    [range, interval, latest],
  );
  const firstInRange = feed.candles.find((candle) => candle.t >= start);
  const compared = choices.compared.filter((id) => id !== paintingId);
  const base = choices.artistIndex || compared.length > 0 ? (firstInRange ?? feed.candles.at(-1)) : undefined;
  const rebased = base !== undefined;
  const scale = base ? BASE / base.close : 1 / 100;
  const oldest = feed.candles[0]?.t ?? 0;
  const { more } = feed;

  const showsOwn =
    useTerminal(({ member, preferences }) => member !== null && !preferences.privacy) && choices.ownTrades;
  const { data: mine } = useQuery({
    queryKey: ['books', 'chart.ownTrades', paintingId, interval],
    queryFn: () => run('chart.ownTrades', { painting: paintingId, interval }),
    enabled: showsOwn,
  });
  const own = showsOwn ? mine : undefined;

  const notices = useApi('notices.ofPainting', { painting_id: paintingId }).data?.data.notices;
  const valuations = useValuations(newest, scale, more ? oldest : -Infinity);

  const reachBack = useEffectEvent(loadOlder);

  useEffect(() => {
    if (!host.current) return undefined;
    const look = {
      mode,
      averages,
      logarithmic,
      interval,
      language,
      primaryUntil,
      currency: rebased ? null : currency,
    };
    const made = new Plot(host.current, look);
    made.chart.subscribeCrosshairMove(({ time }) => pointed.set(time === undefined ? null : instantOf(time)));
    made.chart.timeScale().subscribeVisibleLogicalRangeChange((visible) => {
      if (visible && visible.from < MARGIN_CANDLES) reachBack();
    });
    setPlot(made);
    return () => made.remove();
  }, [mode, averages, logarithmic, interval, language, primaryUntil, currency, rebased, dark, pointed]);

  useEffect(() => {
    plot?.setCandles(feed.candles, scale);
    return traded.subscribe(() => plot?.updateCandles(feed.candles, traded.get().from));
  }, [plot, feed, revision, scale, traded]);

  useEffect(() => {
    plot?.setOwnTrades(own, feed.candles);
  }, [plot, own, feed, revision, scale]);

  useEffect(() => {
    plot?.setLine('valuations', valuations, {
      color: token(VALUATION_TOKEN),
      lineWidth: 1,
      lineStyle: LineStyle.SparseDotted,
      pointMarkersVisible: true,
      pointMarkersRadius: 2.5,
    });
  }, [plot, valuations]);

  useEffect(() => plot?.showFrom(start), [plot, start]);

  useEffect(() => {
    if (more && oldest > start) reachBack();
  }, [more, oldest, start]);

  async function save(): Promise<void> {
    if (!plot || !figure.current) return;
    const name = newest.title[language];
    const png = await pictureOf(plot.chart, `${name} · ${t(`intervals.${interval}`)}`, figure.current);
    const saved = await run('chart.save', { name, png });
    if (saved) toast(t('saved', saved));
  }
  useImperativeHandle(ref, () => ({ save: () => void save().catch(toastFailure) }));

  const comparison = base && plot && { plot, interval, from: oldest, baseAt: base.t, pointed };
  return (
    <figure ref={figure} className="chart-figure" data-stale={!fresh}>
      <Readout feed={feed} currency={currency} traded={traded} pointed={pointed} />
      <div className="chart-plot">
        <div ref={host} aria-hidden />
        {!firstInRange && <p className="muted">{t(feed.candles.length > 0 ? 'noneInRange' : 'noTrades')}</p>}
        {plot && notices && <NoticeMarks {...{ notices, plot, feed, traded, pointed }} />}
      </div>
      <figcaption>
        {base && <Key>{t('rebased', { period: formatPeriod(base.t, interval, language) })}</Key>}
        {comparison && choices.artistIndex && (
          <Comparison {...comparison} of="artist" id={paintingId} rank={0} />
        )}
        {comparison &&
          compared.map((id, index) => (
            <Comparison key={id} {...comparison} of="painting" id={id} rank={index + 1} />
          ))}
        {averages.map((length) => (
          <Key key={length} colour={averageToken(length)} mark="—">
            {t('shortAverage', { length })}
          </Key>
        ))}
        {valuations.length > 0 && (
          <Key colour={VALUATION_TOKEN} mark="●">
            {t('options.valuations')}
          </Key>
        )}
        {notices && <NoticeKey notices={notices} />}
        {oldest <= primaryUntil && <Key mark="▮">{t('primaryVolume')}</Key>}
        {own && own.periods.length > 0 && (
          <Key colour="--accent" mark="▲▼">
            {t('myTrades')}
          </Key>
        )}
        {own?.averageCost && (
          <Key colour="--accent" mark="- -">
            {t('averageCost')} <Amount own value={own.averageCost} />
          </Key>
        )}
      </figcaption>
    </figure>
  );
}
