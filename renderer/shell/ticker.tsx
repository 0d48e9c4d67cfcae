import './ticker.css';
import { Button } from '@blueprintjs/core';
import { PauseIcon, PlayIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Percentage } from '../components/figures.tsx';
import { PartValue } from '../components/part-value.tsx';
import { moveWithArrows } from '../lib/arrow-keys.ts';
import { useLiveFresh } from '../lib/live.ts';
import { artistPath } from '../lib/paths.ts';
import { updatePreferences } from '../lib/preferences.ts';
import { useApi } from '../lib/queries.ts';
import { useAccountCurrency, useDisplayCurrency, useTerminal } from '../lib/terminal.ts';
import { useCurrentPage } from './pages.ts';

/** Entries of 400 px, at 5 px every tenth of a second. */
const SECONDS_PER_ENTRY = 8;

/** Entries of 400 px that fill a 4K screen, so the loop never shows its end. */
const ENTRIES_ACROSS = 10;

/** One stop for the Tab key, from which the arrow keys lead to the artists. It stays empty without its figures. */
export function Ticker(): ReactNode {
  const { t } = useTranslation('shell');
  const accountCurrency = useAccountCurrency();
  const displayCurrency = useDisplayCurrency();
  const currency = useCurrentPage()?.guard === 'member' ? accountCurrency : displayCurrency;
  const answer = useApi('artists.ticker', {}).data;
  const fresh = useLiveFresh();
  const paused = useTerminal((state) => state.preferences.tickerPaused ?? false);
  const toggle = t(paused ? 'playTicker' : 'pauseTicker');
  const entries = answer?.data.kpis ?? [];
  const copies = entries.length > 0 ? 1 + Math.ceil(ENTRIES_ACROSS / entries.length) : 0;
  return (
    <section
      className="ticker"
      aria-label={t('ticker')}
      data-stale={!fresh || Boolean(answer?.keptAt)}
      data-paused={paused}
      onKeyDown={(event) => moveWithArrows(event, 'ul:first-child a, button')}
    >
      <div className="ticker-track">
        {Array.from({ length: copies }, (_, copy) => (
          <ul
            key={copy}
            className="plain-list"
            aria-hidden={copy > 0}
            style={{ animationDuration: `${entries.length * SECONDS_PER_ENTRY}s` }}
          >
            {entries.map((entry) => (
              <li key={entry.artist_id}>
                <Link to={artistPath(entry.artist_id)} tabIndex={-1}>
                  <span className="ticker-name">{entry.artist_name}</span>
                  <PartValue
                    artist={{ ic_artist_euro: entry.value_euro, ic_artist_usd: entry.value_usd }}
                    currency={currency}
                  />
                  <Percentage value={entry.percentage} />
                </Link>
              </li>
            ))}
          </ul>
        ))}
      </div>
      {entries.length > 0 && (
        <Button
          variant="minimal"
          size="small"
          icon={paused ? <PlayIcon size={12} /> : <PauseIcon size={12} />}
          title={toggle}
          aria-label={toggle}
          onClick={() => updatePreferences({ tickerPaused: !paused })}
        />
      )}
    </section>
  );
}
