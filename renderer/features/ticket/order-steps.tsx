import { Button, Spinner } from '@blueprintjs/core';
import { TagIcon, WarningSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { HaltBanner } from '#renderer/components/halt.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { isFar } from '#renderer/lib/far-price.ts';
import { formatDateTime } from '#renderer/lib/format.ts';
import { useLiveBook } from '#renderer/lib/live.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import { failure } from '#shared/failures/failure.ts';
import { formatMoney, formatPercent } from '#shared/money/format.ts';
import { percentChange } from '#shared/money/money.ts';
import type { Language, Text } from '#shared/text.ts';
import { ExitTermsNote } from '../offers/exit-terms.tsx';
import { OtpDialog } from '../otp/index.ts';
import { Effect } from '../review/effect.tsx';
import { Receipt } from '../review/receipt.tsx';
import { ReviewFacts, WorkFact } from '../review/review-facts.tsx';
import { outcomeOfPlaced, reviewOfOrder } from '../review/trade.ts';
import type { OrderActor, Quote } from './order-machine.ts';
import type { Terms } from './terms.ts';
import { useQuote } from './use-quote.ts';

function actionOf(quote: Quote, language: Language): string {
  const count = quote.total_part;
  const { side, worst } = reviewOfOrder(quote);
  return side === 'BID' && worst
    ? i18next.t('ticket:action.BID', { count, total: formatMoney(worst, language) })
    : i18next.t('ticket:action.ASK', { count });
}

/** The dialogs between a form and the book: the review, the code and the receipt. Render it outside the form. */
export function OrderSteps({ actor, title }: { actor: OrderActor; title: Text }): ReactNode {
  const { t } = useTranslation('ticket');
  const state = useSelector(actor, (snapshot) => snapshot);
  const { request, quote, order } = state.context;
  if (state.matches('receipt') && order && request) {
    return (
      <Receipt
        heading={request.quote ? undefined : t('change.done')}
        title={title}
        paintingId={request.terms.painting_id}
        outcome={outcomeOfPlaced(order)}
        onClose={() => actor.send({ type: 'BACK' })}
      />
    );
  }
  const agreeing = state.matches('reviewing') || state.matches('sendingCode') || state.matches('code');
  return (
    agreeing &&
    request &&
    quote && <Agreement actor={actor} title={title} terms={request.terms} first={quote} />
  );
}

interface AgreementProps {
  readonly actor: OrderActor;
  readonly title: Text;
  readonly terms: Terms;
  /** Shown until the book moves. */
  readonly first: Quote;
}

function Agreement({ actor, title, terms, first }: AgreementProps): ReactNode {
  const { t } = useTranslation('ticket');
  const language = useLanguage();
  const state = useSelector(actor, (snapshot) => snapshot);
  const { painting } = useTradedPainting(terms.painting_id);
  const latest = useQuote(terms, useLiveBook(terms.painting_id).data?.data);
  const quote = latest.quote ?? first;
  const back = (): void => actor.send({ type: 'BACK' });
  const before = (
    <>
      <WorkFact title={title[language]} />
      {terms.rungs ? (
        <Fact label={t('ladder.title')}>
          {t('ladder.summary', {
            count: terms.rungs.length,
            from: formatMoney(terms.price, language),
            to: formatMoney(terms.rungs.at(-1)?.price ?? terms.price, language),
          })}
        </Fact>
      ) : (
        <Fact label={t('price')}>
          <Amount value={terms.price} />
        </Fact>
      )}
      {terms.expires_at !== null && (
        <Fact label={t('expiry')}>{formatDateTime(terms.expires_at, language)}</Fact>
      )}
    </>
  );
  const { otp } = state.children;
  if (otp) {
    return (
      <OtpDialog actor={otp} confirmText={actionOf(quote, language)}>
        <div className="review">
          <Facts>{before}</Facts>
        </div>
      </OtpDialog>
    );
  }
  const mark = painting?.listing_price;
  const review = reviewOfOrder(quote);
  return (
    <Modal
      title={t(terms.replaces ? 'change.review' : `review.${terms.rungs ? 'ladder' : terms.side}`)}
      icon={<TagIcon />}
      onClose={back}
    >
      <ReviewFacts review={review} before={before}>
        {painting && <Effect painting={painting} review={review} />}
      </ReviewFacts>
      {terms.side === 'BID' && <ExitTermsNote paintingId={terms.painting_id} />}
      {mark && isFar(terms.price, mark) && (
        <Banner intent="warning" icon={<WarningSignIcon />}>
          {t('far', {
            gap: formatPercent(percentChange(mark.cents, terms.price.cents), language),
            mark: formatMoney(mark, language),
          })}
        </Banner>
      )}
      {painting?.halt ? <HaltBanner halt={painting.halt} /> : <FailureBanner failure={latest.failure} />}
      <div className="modal-actions">
        {/* The refusal has the focus, so that a repeated Enter agrees to nothing. */}
        <Button autoFocus text={t('back')} onClick={back} />
        <Button
          intent="primary"
          text={actionOf(quote, language)}
          disabled={Boolean(painting?.halt)}
          loading={state.matches('sendingCode')}
          onClick={() => actor.send({ type: 'YES' })}
        />
      </div>
    </Modal>
  );
}

/** Shown while the answer to an order is lost and being looked for. */
export function Checking(): ReactNode {
  const { t } = useTranslation('ticket');
  return (
    <Banner intent="warning" icon={<Spinner size={16} aria-label={t('checking')} />}>
      {failure('outcome_unknown').error[useLanguage()]}
    </Banner>
  );
}
