import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OfferState } from '#shared/contract/offers.ts';
import { formatCount } from '#shared/money/format.ts';
import { moneyStates, offerStates, type OfferRow } from '#shared/office/commands/offers.ts';
import { Amount, Count, Instant, ReadTable, Status, useLanguage, useText, type Tone } from '../../kit.ts';
import { texts } from './texts.ts';

const tones: Record<OfferState, Tone> = {
  OPEN: 'warning',
  ACCEPTED: 'good',
  SETTLED: 'good',
  REFUSED: 'plain',
  WITHDRAWN: 'plain',
};

export function OfferStatus({ state }: Pick<OfferRow, 'state'>): ReactNode {
  const t = useText();
  return <Status tone={tones[state]}>{t(offerStates[state])}</Status>;
}

/** Of one painting, or of all. */
export function OfferTable({ painting }: { painting?: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <ReadTable
      name="offers list"
      input={{ painting }}
      label={t(texts.title)}
      rows={({ offers }) => offers}
      rowKey={({ offer_id }) => String(offer_id)}
      empty={t(texts.empty)}
      emptyHint={t(texts.emptyHint)}
      columns={[
        {
          header: t(texts.offer),
          cell: ({ offer_id }) => <Link to={`/offers/${offer_id}`}>{offer_id}</Link>,
          note: ({ symbol, painting_title }) => painting === undefined && `${symbol} · ${t(painting_title)}`,
        },
        { header: t(texts.buyer), cell: ({ buyer }) => buyer },
        {
          header: t(texts.state),
          cell: ({ state }) => <OfferStatus state={state} />,
          note: ({ money }) => t(moneyStates[money]),
        },
        { header: t(texts.deadline), cell: ({ deadline }) => <Instant value={deadline} /> },
        {
          header: t(texts.turnout),
          kind: 'figure',
          cell: ({ voted_part }) => <Count value={voted_part} />,
          note: ({ eligible_part }) => t(texts.outOf, { parts: formatCount(eligible_part, language) }),
        },
        { header: t(texts.price), kind: 'figure', cell: ({ price }) => <Amount value={price} /> },
      ]}
    />
  );
}
