import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Painting } from '#shared/contract/catalogue.ts';
import { Percentage } from './figures.tsx';

/** The change in a painting's mark, with its period. No change shows nothing. */
export function SinceIssue({ percentage }: Pick<Painting, 'percentage'>): ReactNode {
  const { t } = useTranslation();
  return (
    percentage !== 0 && (
      <span>
        <Percentage value={percentage} /> {t('paintings.sinceIssue')}
      </span>
    )
  );
}
