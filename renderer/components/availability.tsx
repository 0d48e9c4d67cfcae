import './availability.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Painting } from '#shared/contract/catalogue.ts';
import { percentSold } from '#shared/parts.ts';

/** How much of a painting is sold, and how many parts can be bought now. */
export function Availability({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation();
  const percent = percentSold(painting.sold_out_part, painting.total_part);
  return (
    <div className="availability">
      <div className="availability-bar" aria-hidden>
        <span style={{ width: `${percent}%` }} />
      </div>
      <span className="figure">{t('availability.sold', { percent })}</span>
      <span className="figure">{t('availability.available', { count: painting.available_part })}</span>
    </div>
  );
}
