import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { formatRate } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { Levels } from './levels.tsx';
import type { Review } from './trade.ts';

interface Props {
  readonly review: Review;
  /** Leaves out the explanations, where room is short. */
  readonly brief?: boolean;
  /** `Fact`s to show first, such as the work. */
  readonly before?: ReactNode;
  /** Further `Fact`s, after the totals. */
  readonly children?: ReactNode;
}

/** What a trade would do. Every form and every confirmation shows it through this. */
export function ReviewFacts({ review, brief, before, children }: Props): ReactNode {
  const { t } = useTranslation(['review', 'common']);
  const language = useLanguage();
  const madeUp = useTerminal((state) => state.marketplace?.rate?.made_up);
  const { side, fills, resting, cancelled, fee, rate, expected, worst, cushion } = review;
  const immediate = cancelled !== undefined;
  // A ladder has one average, which agrees with its total.
  const ladder = resting.length > 1;
  const notes = worst && [
    t(immediate ? 'immediateNote' : `worstNote.${side}`),
    cushion && t('cushionNote', { cushion: formatMoney(cushion, language) }),
    rate !== null && !immediate && t(`rateNote.${side}`),
  ];
  return (
    <div className="review">
      <Facts>
        {before}
        <Levels label={t('fillsNow')} levels={fills} averaged={ladder ? [] : fills} />
        {worst && !immediate && (
          <Levels label={t('rests')} levels={resting} averaged={ladder ? [...fills, ...resting] : []} />
        )}
        {immediate && (
          <Fact label={t('cancels')}>
            {cancelled > 0 ? (
              t('common:parts', { count: cancelled })
            ) : (
              <span className="muted">{t('nothing')}</span>
            )}
          </Fact>
        )}
        <Fact label={t('fee')}>
          <Amount value={fee} />
        </Fact>
        {rate !== null && (
          <Fact label={t('rate')} note={!brief && madeUp && t('madeUp')}>
            <span className="figure">{formatRate(rate, language)}</span>
          </Fact>
        )}
        <Fact label={t(worst ? `expected.${side}` : 'total')} strong>
          <Amount value={expected} />
        </Fact>
        {worst && (side === 'BID' || !immediate) && (
          <Fact
            label={t(`worst.${side}`)}
            note={brief && cushion && t('cushion', { cushion: formatMoney(cushion, language) })}
          >
            <Amount value={worst} />
          </Fact>
        )}
        {children}
      </Facts>
      {!brief && notes && <p className="muted">{notes.filter(Boolean).join(' ')}</p>}
    </div>
  );
}

export function WorkFact({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Fact label={t('work')}>
      <span className="serif">{title}</span>
    </Fact>
  );
}
