import { Button, Checkbox } from '@blueprintjs/core';
import { InfoSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { Private } from '#renderer/components/figures.tsx';
import { HaltBanner } from '#renderer/components/halt.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { useLiveBook } from '#renderer/lib/live.ts';
import { MASK, usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import { failure } from '#shared/failures/failure.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { formatMoney } from '#shared/money/format.ts';
import { Market, MAX_PARTS } from '#shared/parts.ts';
import { ruleText } from '#shared/rules/messages.ts';
import { readCount, readQuantity, writeQuantity, type TypedQuantity } from '../buy/quantity.ts';
import { Steppers } from '../buy/steppers.tsx';
import { useOfferedParts } from '../gifts/use-pending-gifts.ts';
import { Effect } from '../review/effect.tsx';
import { ReviewFacts } from '../review/review-facts.tsx';
import { reviewOfOrder } from '../review/trade.ts';
import { PriceGuide, readPrice } from '../ticket/order-fields.tsx';
import type { OrderActor } from '../ticket/order-machine.ts';
import { Checking } from '../ticket/order-steps.tsx';
import { newOrder } from '../ticket/requests.ts';
import type { Terms } from '../ticket/terms.ts';
import { useAmount } from '../ticket/use-amount.ts';
import { useQuote } from '../ticket/use-quote.ts';
import { listedParts, useListings } from './use-listings.ts';

export function SellForm({ holding, actor }: { holding: Holding; actor: OrderActor }): ReactNode {
  const { t } = useTranslation(['sell', 'ticket', 'common']);
  const language = useLanguage();
  const privacy = usePrivacy();
  const faultId = useId();
  const [counted, setCounted] = useState(writeQuantity(0));
  const [immediate, setImmediate] = useState(false);
  const [typedPrice, setTypedPrice] = useState('');
  const [pressed, setPressed] = useState(false);
  const state = useSelector(actor, (snapshot) => snapshot);
  const { id } = holding.painting;
  const { painting } = useTradedPainting(id);
  const { market } = painting ?? holding.painting;
  const mark = painting?.listing_price ?? holding.painting.reference_price;
  const halt = painting?.halt;
  const open = market === Market.resale;
  const sellable = Math.max(
    0,
    holding.quantity - listedParts(useListings().listings, id) - useOfferedParts(id),
  );

  const read = readAmount(typedPrice, mark.currency);
  // The mark is named in the order, so that a move after the review changes nothing.
  const price = read.kind === 'blank' ? mark : readPrice(typedPrice, mark.currency);
  const amount = useAmount(id, 'ASK', price && [price]);
  const typed = amount.used ? writeQuantity(amount.parts ?? 0) : counted;
  const { parts = 0, fault: unreadable } = readQuantity(typed, MAX_PARTS);
  const fault =
    parts > sellable ? failure('parts_not_held', { available: privacy ? MASK : sellable }).error : unreadable;
  const untouched = (!pressed || amount.used) && readCount(typed.cm2) === 0 && readCount(typed.parts) === 0;
  const termsFor = (total_part: number | null): Terms | null =>
    open && !halt && price && total_part && total_part <= sellable
      ? { side: 'ASK', painting_id: id, total_part, price, expires_at: null, immediate }
      : null;
  const terms = termsFor(parts);
  const { quote, failure: quoteFailure } = useQuote(
    state.matches('idle') ? terms : null,
    useLiveBook(id).data?.data,
  );

  const review = quote && reviewOfOrder(quote);

  function setTyped(quantity: TypedQuantity): void {
    setCounted(quantity);
    amount.clear();
  }
  async function submit(): Promise<void> {
    setPressed(true);
    const order = terms ?? termsFor(await amount.partsNow());
    if (order) actor.send({ type: 'SUBMIT', request: newOrder(order) });
  }

  return (
    <form
      className="stack"
      onChange={() => state.matches({ idle: 'failed' }) && actor.send({ type: 'BACK' })}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <HaltBanner halt={halt} />
      {!open && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {market === Market.announced || market === Market.primary
            ? failure('resale_not_open').error[language]
            : t('common:newer.sale')}
        </Banner>
      )}
      <fieldset className="sell-quantity" disabled={!open}>
        <Steppers value={typed} faultId={fault && !untouched ? faultId : undefined} onChange={setTyped} />
        <Button
          size="large"
          text={t('all')}
          disabled={sellable === 0}
          onClick={() => setTyped(writeQuantity(sellable))}
        />
        {fault && !untouched ? (
          <p id={faultId} className="fault" role="alert">
            {fault[language]}
          </p>
        ) : (
          open && (
            <p className="muted">
              <Private>{t('sellable', { count: sellable })}</Private>
            </p>
          )
        )}
      </fieldset>
      <AmountField {...amount.field} disabled={!open} />
      <AmountField
        label={t('price')}
        currency={mark.currency}
        value={typedPrice}
        onChange={setTypedPrice}
        disabled={!open}
        placeholder={formatMoney(mark, language)}
        hint={t('priceHint')}
        fault={pressed && !price && read.kind !== 'question' ? ruleText('positiveAmount') : null}
      />
      {open && <PriceGuide mark={mark} band={painting?.band} />}
      <Checkbox
        label={t('ticket:immediate')}
        checked={immediate}
        disabled={!open}
        onChange={() => setImmediate(!immediate)}
      />
      {review && (
        <ReviewFacts brief review={review}>
          <Effect painting={{ id, listing_price: mark }} review={review} />
        </ReviewFacts>
      )}
      {state.matches({ sending: 'unknown' }) && <Checking />}
      <FailureBanner failure={halt ? null : (quoteFailure ?? state.context.failure)} />
      <Button
        type="submit"
        intent="primary"
        size="large"
        text={terms ? t('review', { count: parts }) : t('ticket:submit.ASK')}
        disabled={!open || Boolean(halt)}
        loading={state.matches('pricing') || state.matches('sending')}
      />
    </form>
  );
}
