import './availability.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Painting } from '#shared/contract/catalogue.ts';
import { Market, percentSold } from '#shared/parts.ts';

/** How many parts can be bought now and, until they are all sold, how far the primary sale has come. On resale, `children` stand beside it. */
export function Availability({
  painting,
  children,
}: {
  painting: Painting;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const count = painting.available_part;
  if (painting.market === Market.resale) {
    return (
      <div className="availability">
        <span className="figure">
          {count === 0 ? t('availability.noneListed') : t('availability.listed', { count })}
        </span>
        {children}
      </div>
    );
  }
  const percent = percentSold(painting.sold_out_part, painting.total_part);
  return (
    <div className="availability">
      <div className="availability-bar" aria-hidden>
        <span style={{ width: `${percent}%` }} />
      </div>
      <span className="figure">{t('availability.sold', { percent })}</span>
      <span className="figure">{t('availability.available', { count })}</span>
    </div>
  );
}
