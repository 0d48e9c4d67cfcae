import './dossier.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chapter } from '#renderer/components/chapter.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { formatDate, formatDay, formatPeriod } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';
import type { DossierEntry, Dossier as Published } from '#shared/contract/dossier.ts';
import { isAmong, labelIn } from '#shared/contract/growth.ts';
import { entryKinds, entryNames } from '#shared/dossier.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { Ownership } from './ownership.tsx';
import { Records, type Line } from './records.tsx';

interface Props {
  readonly symbol: string;
  readonly dossier: Published;
}

/** A history reads from its start. In the other chapters, what holds today comes first. */
const oldestFirst: readonly string[] = ['provenance', 'exhibition', 'literature'];

function Entries({ symbol, dossier: { entries, marks } }: Props): ReactNode {
  const { t } = useTranslation('dossier');
  const language = useLanguage();
  const lineOf = ({
    kind,
    date,
    until,
    who,
    city,
    details,
    sum,
    document,
    retraction,
  }: DossierEntry): Line => ({
    when: formatPeriod(date, until, language),
    heading: [who, city].filter(Boolean).join(', '),
    mark: kind === 'insurance' && !retraction && until === marks.insurance_lapsed_on && t('lapsed'),
    notes: [
      sum && (
        <>
          {t('insuredFor')} <Amount value={sum} whole={sum.cents % 100 === 0} />
        </>
      ),
      details[language],
    ],
    document:
      document === null
        ? null
        : { path: document, name: `${symbol} - ${labelIn(entryNames, kind)[language]} ${date}` },
    retraction,
  });
  if (entries.length === 0) {
    return (
      <Chapter title={t('title')}>
        <p className="muted">{t('empty')}</p>
      </Chapter>
    );
  }
  const chapters = Map.groupBy(entries, ({ kind }) => (isAmong(entryKinds, kind) ? kind : 'other'));
  return [...entryKinds, 'other' as const].map((kind) => {
    const lines = chapters.get(kind)?.map(lineOf) ?? [];
    return (
      <Records
        key={kind}
        expected={isAmong(['custody', 'insurance'], kind)}
        title={t(`chapters.${kind}`)}
        lines={oldestFirst.includes(kind) ? lines : lines.toReversed()}
      />
    );
  });
}

function Valuations({ symbol, dossier: { valuations, marks } }: Props): ReactNode {
  const { t } = useTranslation('dossier');
  const language = useLanguage();
  const lines = valuations.map(
    ({ date, value, part_price, appraiser, method, document, retraction }): Line => ({
      when: formatDay(date, language),
      heading: (
        <>
          <Amount value={value} whole />{' '}
          <span className="muted">
            · <Amount value={part_price} /> {t('perPart')}
          </span>
        </>
      ),
      mark: !retraction && date === marks.old_valuation_on && t('old'),
      notes: [[appraiser || t('noAppraiser'), method[language]].filter(Boolean).join(' · ')],
      document: document === null ? null : { path: document, name: `${symbol} - ${t('valuation')} ${date}` },
      retraction,
    }),
  );
  return <Records expected title={t('valuations')} lines={lines} />;
}

function Dividends({ dividends }: Pick<Published, 'dividends'>): ReactNode {
  const { t } = useTranslation('dossier');
  const language = useLanguage();
  const lines = dividends.map(({ year, paid_at, amount }) => ({
    when: String(year),
    heading: <Amount value={amount} />,
    notes: [t('paidOn', { date: formatDate(paid_at, language) })],
  }));
  return <Records title={t('dividends')} lines={lines} />;
}

/** The chapters of a painting's page that the operator answers for. */
export function Dossier({ painting: { id, symbol } }: { painting: PaintingDetail }): ReactNode {
  const query = useApi('paintings.dossier', { painting_id: id });
  // A 0.1.0 marketplace has no dossiers.
  if (isRefusal(query.error, 'not_found')) return null;
  // The page already says when it is offline, which the boundary would say again.
  if (!query.data) return <QueryBoundary query={query}>{() => null}</QueryBoundary>;
  const dossier = query.data.data;
  return (
    <>
      <Entries symbol={symbol} dossier={dossier} />
      <Valuations symbol={symbol} dossier={dossier} />
      <Dividends dividends={dossier.dividends} />
      <Ownership ownership={dossier.ownership} />
    </>
  );
}
