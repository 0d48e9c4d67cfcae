import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Share } from '#renderer/components/figures.tsx';
import { Fact } from '#renderer/components/layout.tsx';
import { useBooks } from '#renderer/lib/queries.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { weightOf } from '#shared/analytics/risk.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { add, money, subtract, times } from '#shared/money/money.ts';
import { convertIfPossible } from '#shared/money/rate.ts';
import { partsIn, type Review } from './trade.ts';

interface Props {
  readonly painting: Pick<Painting, 'id' | 'listing_price'>;
  readonly review: Review;
}

/** A line of a review, from the member's own books: the gain that a sale realises, or the weight that a purchase leaves. */
export function Effect(props: Props): ReactNode {
  const { side, fills, resting } = props.review;
  const Line = side === 'ASK' ? Gain : Weight;
  return <Line {...props} parts={partsIn(fills) + partsIn(resting)} />;
}

function Gain({ painting, review: { expected }, parts }: Props & { parts: number }): ReactNode {
  const { t } = useTranslation('review');
  const method = useTerminal(({ preferences }) => preferences.costMethod);
  const cents = useBooks('books.saleCost', { painting: painting.id, parts }).data;
  const cost = cents == null ? null : money(cents, expected.currency);
  const gain = cost && subtract(expected, cost);
  return (
    <Fact
      label={t(gain && gain.cents < 0 ? 'loss' : 'gain')}
      note={
        <>
          {t(`costs.${method}`)} <Amount own value={cost} />
        </>
      }
    >
      <Amount own signed value={gain} />
    </Fact>
  );
}

/** The new parts count at the mark, as they will in the portfolio. */
function Weight({ painting, review: { expected, rate }, parts }: Props & { parts: number }): ReactNode {
  const { t } = useTranslation('review');
  const portfolio = useBooks('books.portfolio', {}).data;
  const { currency } = expected;
  const added = convertIfPossible(times(painting.listing_price, parts), currency, rate);
  const held =
    portfolio?.holdings.find((each) => each.painting.id === painting.id)?.value ?? money(0, currency);
  return (
    <Fact label={t('weight')}>
      {portfolio ? (
        <>
          <span className="muted">
            <Share own value={weightOf(held, portfolio.value)} /> →{' '}
          </span>
          <Share own value={weightOf(add(held, added), add(portfolio.value, added))} />
        </>
      ) : (
        <Amount value={null} />
      )}
    </Fact>
  );
}
