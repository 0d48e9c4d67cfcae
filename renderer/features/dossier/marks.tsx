import { WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Banner } from '#renderer/components/states.tsx';
import { formatDay } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';

/** Warns of a lapsed insurance or an old valuation. */
export function DossierMarks({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation('dossier');
  const language = useLanguage();
  const marks = useApi('paintings.dossier', { painting_id: paintingId }).data?.data.marks;
  const warnings = [
    marks?.insurance_lapsed_on && t('lapsedOn', { date: formatDay(marks.insurance_lapsed_on, language) }),
    marks?.old_valuation_on && t('oldOn', { date: formatDay(marks.old_valuation_on, language) }),
  ].filter(Boolean);
  return (
    warnings.length > 0 && (
      <Banner intent="warning" icon={<WarningSignIcon />}>
        {warnings.join(' ')}
      </Banner>
    )
  );
}
