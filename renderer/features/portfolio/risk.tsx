import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Share } from '#renderer/components/figures.tsx';
import { Fact, Facts, Panel } from '#renderer/components/layout.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { concentration, overallRisk, weightOf } from '#shared/analytics/risk.ts';
import type { Holding } from '#shared/ipc/books.ts';
import type { Money } from '#shared/money/money.ts';
import { HoldingsTable } from './holdings-table.tsx';
import type { Figures } from './rows.ts';

const HEAVIEST = 6;

function Concentration({ holdings, by }: { holdings: readonly Holding[]; by: 'artist' | 'work' }): ReactNode {
  const { t } = useTranslation('portfolio');
  const language = useLanguage();
  const privacy = usePrivacy();
  const { groups, equivalent } = concentration(holdings, by);
  const rounded = Math.round(equivalent * 10) / 10;
  const heaviest = groups[0]?.weight ?? 0;
  return (
    <Panel title={t(`risk.by.${by}`)}>
      <ol className="plain-list concentration">
        {groups.slice(0, HEAVIEST).map(({ holding: { painting }, weight }) => (
          <li key={painting.id}>
            <span>{by === 'artist' ? painting.artist.name : painting.title[language]}</span>
            <span
              className="concentration-bar"
              style={{ width: privacy ? 0 : `${(100 * weight) / heaviest}%` }}
            />
            <Share own value={weight} />
          </li>
        ))}
      </ol>
      {!privacy && rounded >= 2 && (
        <p className="muted">{t(`risk.equivalent.${by}`, { number: rounded.toLocaleString(language) })}</p>
      )}
    </Panel>
  );
}

export function Risk({ figures: { rows, liquidity }, value }: { figures: Figures; value: Money }): ReactNode {
  const { t } = useTranslation('portfolio');
  const language = useLanguage();
  const risk = overallRisk(rows, value.currency);
  const known = liquidity.data !== undefined;
  const keptAt = liquidity.data?.keptAt;
  const ofValue = (part: Money): ReactNode => (
    <>
      <Share own value={weightOf(part, value)} /> {t('ofValue')}
    </>
  );
  const bidFor = (
    <>
      {t('risk.bidFor')} <Amount own value={risk.bidFor} /> {t('risk.atMark')}
    </>
  );
  return (
    <>
      <FailureBanner failure={liquidity.error && failureOf(liquidity.error)} />
      <Facts as="cards">
        <Fact label={t('risk.sellNow')} note={known && bidFor}>
          <Amount own value={known ? risk.proceeds : null} />
        </Fact>
        {(['inWeek', 'inMonth'] as const).map((period) => (
          <Fact key={period} label={t(`risk.${period}`)} note={known && ofValue(risk[period])}>
            <Amount own value={known ? risk[period] : null} />
          </Fact>
        ))}
        <Fact label={t('lockedValue')} note={ofValue(risk.locked)}>
          <Amount own value={risk.locked} />
        </Fact>
      </Facts>
      <div className="portfolio-pair">
        <Concentration holdings={rows} by="artist" />
        <Concentration holdings={rows} by="work" />
      </div>
      <HoldingsTable rows={rows} names={['value', 'weight', 'sellNow', 'days']} />
      <p className="muted">
        {t('risk.method')} {keptAt && t('risk.asOf', { time: formatDateTime(keptAt, language) })}
      </p>
    </>
  );
}
