import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chapter } from '#renderer/components/chapter.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { usePainting } from '#renderer/lib/use-painting.ts';
import type { PaintingDetail } from '#shared/contract/catalogue.ts';
import { termsSource } from '#shared/contract/exit-terms.ts';
import { isAmong } from '#shared/contract/growth.ts';
import { describeTerms } from '#shared/offers/terms.ts';
import { hasEnded } from '#shared/parts.ts';

export function ExitTermsChapter({ painting }: { painting: PaintingDetail }): ReactNode {
  const { t } = useTranslation('offers');
  const language = useLanguage();
  const terms = painting.exit_terms;
  if (!terms || hasEnded(painting)) return null;
  const { source, contract } = terms;
  return (
    <Chapter title={t('terms.title')}>
      <p>
        {t('terms.how')} {describeTerms(terms)[language]} {t('terms.outcome')}
      </p>
      {isAmong(termsSource.options, source) && (
        <p className="muted">{t(`terms.${source}`, { contract: contract ?? '' })}</p>
      )}
    </Chapter>
  );
}

/** For whoever is about to buy or bid. */
export function ExitTermsNote({ paintingId }: { paintingId: string }): ReactNode {
  const { t } = useTranslation('offers');
  const language = useLanguage();
  const terms = usePainting(paintingId).painting?.exit_terms;
  return (
    terms && <small className="muted">{t('terms.note', { terms: describeTerms(terms)[language] })}</small>
  );
}
