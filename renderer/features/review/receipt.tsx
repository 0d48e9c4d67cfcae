import { Button } from '@blueprintjs/core';
import { TickIcon } from '@blueprintjs/icons';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { formatDateTime } from '#renderer/lib/format.ts';
import { MEMBER_PAINTING_PATH } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Text } from '#shared/text.ts';
import { Levels } from './levels.tsx';
import { WorkFact } from './review-facts.tsx';
import { partsIn, type Outcome } from './trade.ts';

/** What a new order did, in a few words. */
export function headline({ side, filled, resting, cancelled = 0 }: Outcome): string {
  const count = filled + partsIn(resting) + cancelled;
  if (cancelled === count) return i18next.t('review:unfilled');
  if (filled === 0) return i18next.t(`review:placed.${side}`, { count });
  return i18next.t(`review:${filled < count ? 'partly' : 'done'}.${side}`, { count, filled });
}

interface FactsProps {
  readonly title: Text;
  readonly outcome: Outcome;
  /** Further `Fact`s, before the reference. */
  readonly children?: ReactNode;
}

/** What an order or a purchase has traded, and what is left of it. */
export function OutcomeFacts({ title, outcome, children }: FactsProps): ReactNode {
  const { t } = useTranslation(['review', 'common']);
  const language = useLanguage();
  const { side, reference, filled, traded, resting, reserved, cancelled = 0, held, expires_at } = outcome;
  return (
    <div className="review">
      <Facts>
        <WorkFact title={title[language]} />
        {!traded && filled > 0 && (
          <Fact label={t(`traded.${side}`)}>{t('common:parts', { count: filled })}</Fact>
        )}
        {traded && (
          <>
            <Levels label={t(`traded.${side}`)} levels={traded.fills} />
            <Fact label={t('fee')}>
              <Amount value={traded.fee} />
            </Fact>
            <Fact label={t(`settled.${side}`)} strong>
              <Amount value={traded.total} />
            </Fact>
          </>
        )}
        {resting.length > 0 && (
          <Levels label={t('rests')} levels={resting} averaged={traded ? [] : resting} />
        )}
        {cancelled > 0 && <Fact label={t('cancelled')}>{t('common:parts', { count: cancelled })}</Fact>}
        {reserved > 0 && <Fact label={t('reserved')}>{t('common:parts', { count: reserved })}</Fact>}
        {held && (
          <Fact label={t('held')}>
            <Amount value={held} />
          </Fact>
        )}
        {expires_at !== null && <Fact label={t('until')}>{formatDateTime(expires_at, language)}</Fact>}
        {children}
        <Fact label={t('reference')}>
          <div className="review-levels">{reference}</div>
        </Fact>
      </Facts>
      {resting.length > 0 && <p className="muted">{t(`restingNote.${side}`)}</p>}
      {reserved > 0 && <p className="muted">{t('reservedNote')}</p>}
    </div>
  );
}

interface Props extends FactsProps {
  readonly heading?: string | undefined;
  readonly lead?: string;
  /** The work that it leads to. Left out where closing it already leads there. */
  readonly paintingId?: string;
  readonly onClose: () => void;
}

/** How every trade ends. It stays until it is closed. */
export function Receipt({ heading, lead, paintingId, onClose, ...facts }: Props): ReactNode {
  const { t } = useTranslation(['review', 'common']);
  const navigate = useNavigate();
  function seeWork(): void {
    onClose();
    void navigate(MEMBER_PAINTING_PATH, { state: { paintingId } });
  }
  return (
    <Modal title={heading ?? headline(facts.outcome)} icon={<TickIcon />} onClose={onClose}>
      {lead && <p>{lead}</p>}
      <OutcomeFacts {...facts} />
      <div className="modal-actions">
        {paintingId && <Button text={t('seeWork')} onClick={seeWork} />}
        <Button
          autoFocus
          intent="primary"
          text={t(paintingId ? 'common:close' : 'seeWork')}
          onClick={onClose}
        />
      </div>
    </Modal>
  );
}
