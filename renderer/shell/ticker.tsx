import './ticker.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MINUTE_MS } from '#shared/time.ts';
import { Amount, Percentage } from '../components/figures.tsx';
import { toMoney } from '../lib/format.ts';
import { useApi } from '../lib/queries.ts';
import { useAccountCurrency, useDisplayCurrency } from '../lib/terminal.ts';
import { useCurrentPage } from './pages.ts';

const SECONDS_PER_ENTRY = 10;

/** Entries of 400 px that fill a 4K screen, so the loop never shows its end. */
const ENTRIES_ACROSS = 10;

/** It stays empty if its figures cannot be had. */
export function Ticker(): ReactNode {
  const { t } = useTranslation('shell');
  const accountCurrency = useAccountCurrency();
  const displayCurrency = useDisplayCurrency();
  const currency = useCurrentPage()?.guard === 'member' ? accountCurrency : displayCurrency;
  const answer = useApi('artists.ticker', {}, { refetchInterval: MINUTE_MS }).data;
  const entries = answer?.data.kpis ?? [];
  const copies = entries.length > 0 ? 1 + Math.ceil(ENTRIES_ACROSS / entries.length) : 0;
  return (
    <section className="ticker" aria-label={t('ticker')} data-stale={Boolean(answer?.keptAt)}>
      {Array.from({ length: copies }, (_, copy) => (
        <ul
          key={copy}
          className="plain-list"
          aria-hidden={copy > 0}
          style={{ animationDuration: `${entries.length * SECONDS_PER_ENTRY}s` }}
        >
          {entries.map((entry) => (
            <li key={entry.artist_id}>
              <span className="ticker-name">{entry.artist_name}</span>
              <Amount value={toMoney(currency === 'EURO' ? entry.value_euro : entry.value_usd, currency)} />
              <Percentage value={entry.percentage} />
            </li>
          ))}
        </ul>
      ))}
    </section>
  );
}
