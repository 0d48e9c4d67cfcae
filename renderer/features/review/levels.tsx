import './review.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact } from '#renderer/components/layout.tsx';
import type { PriceLevel } from '#shared/contract/buying.ts';
import { averagePrice } from './trade.ts';

interface Props {
  readonly label: string;
  readonly levels: readonly PriceLevel[];
  /** What the average covers, if not these levels alone. */
  readonly averaged?: readonly PriceLevel[];
}

/** A line of a review or a receipt: so many parts at each price, then their average if there are several. */
export function Levels({ label, levels, averaged = levels }: Props): ReactNode {
  const { t } = useTranslation(['review', 'common']);
  const average = averagePrice(averaged);
  return (
    <>
      <Fact label={label}>
        {levels.length === 0 && <span className="muted">{t('nothing')}</span>}
        <div className="review-levels">
          {levels.map(({ price, total_part }) => (
            <span key={price.cents} className="figure">
              {t('common:parts', { count: total_part })} × <Amount value={price} />
            </span>
          ))}
        </div>
      </Fact>
      {average && (
        <Fact label={t('average')}>
          <Amount value={average} />
        </Fact>
      )}
    </>
  );
}
