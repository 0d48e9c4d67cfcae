import './sale-terms.css';
import { TimeIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { hasEnded, Market } from '#shared/parts.ts';

/** A primary sale's deadline and minimum, for whoever is about to buy. */
export function SaleTerms({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation('saleTerms');
  const language = useLanguage();
  const { sale_terms: terms, sold_out_part: sold } = painting;
  if (!terms || painting.market !== Market.primary || hasEnded(painting)) return null;
  const { deadline, minimum_part: minimum, minimum_reached } = terms;
  return (
    <div className="banner sale-terms" role="note">
      <TimeIcon />
      <p>
        {/* Its last minute: midnight could be read as either end of the day. */}
        <strong>{t('ends', { time: formatDateTime(deadline - 1, language) })}</strong>
        {minimum === null ? t('noMinimum') : minimum_reached ? t('reached') : t('short', { sold, minimum })}
      </p>
    </div>
  );
}
