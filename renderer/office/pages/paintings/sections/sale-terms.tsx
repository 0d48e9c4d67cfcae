import type { ReactNode } from 'react';
import { standings, type SaleStanding } from '#shared/office/commands/sale-terms.ts';
import { utcDay } from '#shared/time.ts';
import {
  Actions,
  Amount,
  CommandButton,
  Count,
  Day,
  Fact,
  Facts,
  Panel,
  Reading,
  Status,
  useRead,
  useText,
} from '../../../kit.ts';
import { titleOf } from '../parts.tsx';
import { texts } from '../texts.ts';
import type { SectionProps } from './section.ts';

function Standing({ painting, sale }: SectionProps & { readonly sale: SaleStanding }): ReactNode {
  const t = useText();
  const { state, deadline, minimum, reason } = sale;
  if (state === 'announced' || state === 'closed') return null;
  const isRunning = state === 'short' || state === 'ahead';
  const common = {
    size: 'small',
    preset: { painting: painting.symbol },
    about: t(titleOf(painting)),
  } as const;
  const actions = (
    <Actions>
      <Status tone={state === 'ahead' ? 'good' : 'warning'}>{t(standings[state])}</Status>
      {isRunning && <CommandButton name="sale terms" {...common} />}
      {isRunning && <CommandButton name="sale abandon" {...common} />}
    </Actions>
  );
  return (
    <Panel title={t(texts.saleTerms)} aside={actions}>
      <Facts as="cards">
        <Fact label={t(texts.deadline)} note={deadline !== null && t(texts.untilMidnight)}>
          {deadline === null ? t(texts.notSet) : <Day value={utcDay(Date.parse(deadline) - 1)} />}
        </Fact>
        <Fact label={t(texts.minimum)} note={minimum !== null && t(texts.outOf, { parts: painting.parts })}>
          {minimum === null ? t(texts.notSet) : <Count value={minimum} />}
        </Fact>
        {sale.paid.map((amount) => (
          <Fact key={amount.curr} label={t(texts[paidLabels[state]])} note={t(texts.feesIncluded)}>
            <Amount value={amount} />
          </Fact>
        ))}
      </Facts>
      {reason !== null && <p>{t(texts.abandonedFor, { reason })}</p>}
    </Panel>
  );
}

const paidLabels = {
  ahead: 'paidByBuyers',
  short: 'owedToBuyers',
  refunding: 'owedToBuyers',
  refunded: 'refundedToBuyers',
} as const;

export function SaleTerms({ painting }: SectionProps): ReactNode {
  const isPrimary = painting.sale === 'primary';
  const query = useRead('sale show', { painting: painting.symbol }, { enabled: isPrimary });
  return (
    isPrimary && <Reading query={query}>{(sale) => <Standing painting={painting} sale={sale} />}</Reading>
  );
}
