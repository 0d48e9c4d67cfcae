import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count, Percentage, Private, Share } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { MemberOffer, Offer } from '#shared/contract/offers.ts';
import { money, percentChange, subtract, type Money } from '#shared/money/money.ts';
import { partsNeeded, shareText } from '#shared/offers/terms.ts';

function Cost({ label, amount }: { label: string; amount: Money }): ReactNode {
  return (
    <Fact label={label}>
      <Amount value={money(-amount.cents, amount.currency)} />
    </Fact>
  );
}

/** From the price to what the holders share. */
export function PriceFacts({ offer }: { offer: Offer }): ReactNode {
  const { t } = useTranslation('offers');
  return (
    <Facts>
      <Fact label={t('price')}>
        <Amount value={offer.price} />
      </Fact>
      {offer.costs.map((cost, position) => (
        <Cost key={position} {...cost} />
      ))}
      {offer.resale_right.cents > 0 && <Cost label={t('resaleRight')} amount={offer.resale_right} />}
      <Fact label={t('net')} note={t('among', { count: offer.total_part })} strong>
        <Amount value={offer.net} />
      </Fact>
    </Facts>
  );
}

function Against({ label, base, proceeds }: { label: string; base: Money; proceeds: Money }): ReactNode {
  const change = (
    <Private>
      <Amount signed value={subtract(proceeds, base)} />{' '}
      {base.cents > 0 && <Percentage value={percentChange(base.cents, proceeds.cents)} />}
    </Private>
  );
  return (
    <Fact label={label} note={change}>
      <Amount own value={base} />
    </Fact>
  );
}

/** What the member would receive, against what their parts cost and what the mark made of them. */
export function ShareFacts({ offer }: { offer: MemberOffer }): ReactNode {
  const { t } = useTranslation(['offers', 'common']);
  const { held_part, proceeds, wallet_proceeds, mark } = offer;
  // Books that are behind hold other parts, whose cost would mislead.
  const holding = useBooks('books.portfolio', {}).data?.holdings.find(
    ({ painting, quantity }) => painting.id === offer.painting_id && quantity === held_part,
  );
  const converted = wallet_proceeds?.currency !== proceeds.currency && wallet_proceeds && (
    <>
      <Amount own value={wallet_proceeds} /> {t('atTodaysRate')}
    </>
  );
  return (
    <Facts>
      <Fact label={t('yourParts')}>
        <Count own value={held_part} />
      </Fact>
      <Fact label={t(offer.state === 'OPEN' ? 'wouldReceive' : 'willReceive')} note={converted} strong>
        <Amount own value={proceeds} />
      </Fact>
      {holding && wallet_proceeds ? (
        <Against label={t('againstCost')} base={holding.cost} proceeds={wallet_proceeds} />
      ) : (
        <Fact label={t('againstCost')}>
          <Amount own value={holding?.cost ?? null} />
        </Fact>
      )}
      <Against
        label={t('againstMark')}
        base={money(mark.cents * held_part, mark.currency)}
        proceeds={proceeds}
      />
    </Facts>
  );
}

/** Rounded down, so that a share one part short of its threshold never reads as that threshold. */
function Portion({ parts, of }: { parts: number; of: number }): ReactNode {
  return of === 0 ? <Amount value={null} /> : <Share value={Math.floor((parts * 1000) / of) / 10} />;
}

/** The deadline and the turnout, and the tally once the vote has closed. */
export function VoteFacts({ offer }: { offer: Offer }): ReactNode {
  const { t } = useTranslation(['offers', 'common']);
  const language = useLanguage();
  const { terms, tally, voted_part, eligible_part } = offer;
  const quorumMet = voted_part >= partsNeeded(terms.quorum, eligible_part);
  const needs = (rule: 'quorum' | 'majority', met: boolean): string =>
    t(met ? 'met' : 'needed', { share: shareText(terms[rule])[language] });
  const parts = (count: number): string => t('common:parts', { count });
  return (
    <Facts>
      <Fact label={t(offer.state === 'OPEN' ? 'deadline' : 'closed')}>
        {formatDateTime(offer.closed_at ?? offer.deadline, language)}
      </Fact>
      <Fact label={t('turnout')} note={`${parts(voted_part)} · ${needs('quorum', quorumMet)}`}>
        <Portion parts={voted_part} of={eligible_part} />
      </Fact>
      {tally && (
        <>
          <Fact
            label={t('for')}
            note={`${parts(tally.accepted_part)} · ${needs('majority', tally.majority_met)}`}
          >
            <Portion parts={tally.accepted_part} of={voted_part} />
          </Fact>
          <Fact label={t('against')} note={parts(tally.refused_part)}>
            <Portion parts={tally.refused_part} of={voted_part} />
          </Fact>
        </>
      )}
    </Facts>
  );
}
