import { Button } from '@blueprintjs/core';
import { ConfirmIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import i18next from 'i18next';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createActor, waitFor } from 'xstate';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { useLanguage, useOffline } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { MemberOffer } from '#shared/contract/offers.ts';
import { awaitsVote } from '#shared/offers/standing.ts';
import { WorkFact } from '../review/review-facts.tsx';
import { Checking } from '../ticket/order-steps.tsx';
import { recoverForThisMember } from '../ticket/use-order.ts';
import { voteMachine, type VoteActor } from './vote-machine.ts';

function start(offer_id: string): VoteActor {
  const actor = createActor(voteMachine, {
    input: {
      send: async (accept, key) => (await api('offers.vote', { offer_id, accept }, key)).data,
      recoverOutcome: recoverForThisMember(),
    },
  });
  actor.subscribe({ complete: refreshQueries });
  return actor.start();
}

/** A vote under way outlives its page, and its outcome is then told in a toast. */
async function leave(actor: VoteActor): Promise<void> {
  if (!actor.getSnapshot().matches('sending')) return;
  const { failure } = (await waitFor(actor, (state) => !state.matches('sending'))).context;
  if (failure) toast(failure.error, 'danger');
  else toast(i18next.t('offers:recorded'));
}

function choiceOf(accept: boolean): 'accept' | 'refuse' {
  return accept ? 'accept' : 'refuse';
}

function OwnVote({ offer: { vote, is_buyer, voting_part, state } }: { offer: MemberOffer }): ReactNode {
  const { t } = useTranslation('offers');
  const language = useLanguage();
  if (vote) return t(`voted.${choiceOf(vote.accept)}`, { time: formatDateTime(vote.t, language) });
  if (is_buyer) return t('isBuyer');
  if (voting_part === 0) return t('cameLate');
  return t(state === 'OPEN' ? 'final' : 'didNotVote');
}

/** The member's own vote: the two buttons and their confirmation, or what became of it. */
export function Ballot({ offer }: { offer: MemberOffer }): ReactNode {
  const { t } = useTranslation('offers');
  const offline = useOffline();
  const [actor] = useState(() => start(offer.offer_id));
  useEffect(() => () => void leave(actor), [actor]);
  const state = useSelector(actor, (snapshot) => snapshot);
  const { accept, failure } = state.context;
  const open = awaitsVote(offer);
  const sent = state.matches('sending') || state.matches('voted');
  return (
    <div className="stack">
      <p role="status">{open && state.matches('voted') ? t('recorded') : <OwnVote offer={offer} />}</p>
      {state.matches({ sending: 'unknown' }) && <Checking />}
      <FailureBanner failure={failure} />
      {open && (
        <div className="offer-choices">
          {[true, false].map((each) => (
            <Button
              key={choiceOf(each)}
              size="large"
              text={t(`choose.${choiceOf(each)}`)}
              disabled={sent || offline}
              loading={sent && each === accept}
              onClick={() => actor.send({ type: 'CHOOSE', accept: each })}
            />
          ))}
        </div>
      )}
      {open && state.matches('confirming') && <Confirmation actor={actor} offer={offer} accept={accept} />}
    </div>
  );
}

function Confirmation(props: { actor: VoteActor; offer: MemberOffer; accept: boolean }): ReactNode {
  const { actor, offer, accept } = props;
  const { t } = useTranslation('offers');
  const language = useLanguage();
  const choice = choiceOf(accept);
  const back = (): void => actor.send({ type: 'BACK' });
  return (
    <Modal title={t(`confirm.title.${choice}`)} icon={<ConfirmIcon />} onClose={back}>
      <Facts>
        <WorkFact title={offer.painting_title[language]} />
        <Fact label={t('price')}>
          <Amount value={offer.price} />
        </Fact>
        <Fact label={t('confirm.receive')} strong>
          <Amount value={offer.proceeds} />
        </Fact>
      </Facts>
      <Banner intent="warning" icon={<WarningSignIcon />}>
        {t('confirm.final')}
      </Banner>
      <p className="muted">{t('confirm.binding')}</p>
      <div className="modal-actions">
        <Button autoFocus text={t('confirm.back')} onClick={back} />
        <Button
          intent="primary"
          text={t(`confirm.${choice}`, { count: offer.voting_part })}
          onClick={() => actor.send({ type: 'YES' })}
        />
      </div>
    </Modal>
  );
}
