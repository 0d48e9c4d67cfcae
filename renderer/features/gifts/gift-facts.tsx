import './gifts.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Gift } from '#shared/contract/gifts.ts';

type Shown = Pick<Gift, 'painting_title' | 'total_part' | 'to' | 'declared_value' | 'message'>;

/** What a member is about to confirm. */
export function GiftFacts({ gift }: { gift: Shown }): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const language = useLanguage();
  return (
    <>
      <Facts>
        <Fact label={t('common:work')}>{gift.painting_title[language]}</Fact>
        <Fact label={t('to')}>
          <span className="gift-words">{gift.to}</span>
        </Fact>
        <Fact label={t('declared')}>
          {gift.declared_value ? <Amount value={gift.declared_value} /> : t('atMark')}
        </Fact>
        <Fact label={t('parts')} strong>
          <Count value={gift.total_part} />
        </Fact>
      </Facts>
      {gift.message && <p className="gift-words gift-message serif">{gift.message}</p>}
    </>
  );
}
