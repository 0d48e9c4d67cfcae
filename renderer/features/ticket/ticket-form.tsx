import { Button, Checkbox, SegmentedControl } from '@blueprintjs/core';
import { useSelector } from '@xstate/react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { useLiveBook } from '#renderer/lib/live.ts';
import { marketNow, useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import type { Painting } from '#shared/contract/catalogue.ts';
import { bestFirst, spreadParts } from '#shared/ladder.ts';
import { MAX_PARTS } from '#shared/parts.ts';
import { readQuantity } from '../buy/quantity.ts';
import { useOfferedParts } from '../gifts/use-pending-gifts.ts';
import { IdentityNotice } from '../identity/notice.tsx';
import { ReviewFacts } from '../review/review-facts.tsx';
import { reviewOfOrder } from '../review/trade.ts';
import { listedParts, useListings } from '../sell/use-listings.ts';
import { LadderFields, readLadder, tooFewParts, type TypedLadder } from './ladder-fields.tsx';
import { ObstacleMessage, useObstacle } from './obstacles.tsx';
import { ExpiryField, PartsField, PriceField, PriceGuide, readPrice, writePrice } from './order-fields.tsx';
import { Checking, OrderSteps } from './order-steps.tsx';
import { mostAffordable, newOrder } from './requests.ts';
import { expiryInstant, type Expiry, type Prefill, type Side, type Terms } from './terms.ts';
import { useAmount } from './use-amount.ts';
import { useOrder } from './use-order.ts';
import { useQuote } from './use-quote.ts';

const sides = ['BID', 'ASK'] as const;
const kinds = ['immediate', 'ladder'] as const;

export function TicketForm({
  painting,
  prefill,
}: {
  painting: Painting;
  prefill: Prefill | undefined;
}): ReactNode {
  const { t } = useTranslation('ticket');
  const language = useLanguage();
  const [side, setSide] = useState<Side>('BID');
  const [typedParts, setTypedParts] = useState('');
  // Null follows the book, until the member starts on an order.
  const [typedPrice, setTypedPrice] = useState<string | null>(null);
  const [expiry, setExpiry] = useState<Expiry>({ choice: 'none', date: '' });
  const [kind, setKind] = useState<(typeof kinds)[number] | null>(null);
  const [ladder, setLadder] = useState<TypedLadder>({ lastPrice: '', count: '5' });
  const [pressed, setPressed] = useState(false);
  const [focusRequests, setFocusRequests] = useState(0);
  const partsBox = useRef<HTMLInputElement>(null);
  const focus = (): void => setFocusRequests((count) => count + 1);
  useEffect(() => {
    if (focusRequests === 0) return;
    partsBox.current?.focus();
    partsBox.current?.select();
  }, [focusRequests]);

  const obstacle = useObstacle(side, painting.halt);
  const book = useLiveBook(painting.id).data?.data;
  const sellable = Math.max(
    0,
    painting.part_quantity - listedParts(useListings().listings, painting.id) - useOfferedParts(painting.id),
  );

  const mark = painting.listing_price;
  const bookPrice = (of: Side): string =>
    writePrice(book?.[of === 'BID' ? 'asks' : 'bids'][0]?.price ?? mark, language);
  const shownPrice = typedPrice ?? bookPrice(side);
  const price = readPrice(shownPrice, mark.currency);
  const steps = kind === 'ladder' ? readLadder(ladder, price, mark.currency) : null;
  const prices = steps ? steps.prices : price && [price];
  const amount = useAmount(painting.id, side, prices);
  const counted = readQuantity({ cm2: '', parts: typedParts }, MAX_PARTS);
  const parts = amount.used ? amount.parts : counted.parts;
  const fault = parts && prices && parts < prices.length ? tooFewParts : !amount.used && counted.fault;
  function termsFor(total_part: number | null | undefined): Terms | null {
    const rungs =
      total_part && prices && total_part >= prices.length ? spreadParts(side, total_part, prices) : [];
    if (!total_part || !rungs[0]) return null;
    return {
      side,
      painting_id: painting.id,
      total_part,
      price: rungs[0].price,
      expires_at: null,
      amount: amount.value,
      immediate: kind === 'immediate',
      rungs: steps ? rungs : undefined,
    };
  }
  const terms = termsFor(parts);

  const actor = useOrder((placed) => {
    focus();
    if (!placed) return;
    // Emptied, so that one Enter too many orders nothing.
    setTypedParts('');
    amount.clear();
    setTypedPrice(null);
    setPressed(false);
  });
  const state = useSelector(actor, (snapshot) => snapshot);
  const idle = state.matches('idle');
  const { quote, failure } = useQuote(idle && !obstacle ? terms : null, book);

  function choose(chosen: Prefill): void {
    setSide(chosen.side);
    if (chosen.price) setTypedPrice(writePrice(chosen.price, language));
    else if (chosen.side !== side)
      setTypedPrice(typedParts === '' && !amount.used ? null : bookPrice(chosen.side));
    setPressed(false);
  }
  const [applied, setApplied] = useState<Prefill>();
  if (prefill !== applied) {
    setApplied(prefill);
    if (prefill && idle) {
      choose(prefill);
      focus();
    }
  }

  function dismiss(): void {
    if (idle) actor.send({ type: 'BACK' });
  }
  function typeParts(typed: string): void {
    setTypedParts(typed);
    amount.clear();
    setTypedPrice(shownPrice);
  }
  async function chooseMost(): Promise<void> {
    dismiss();
    if (side === 'ASK') typeParts(String(sellable));
    else if (prices)
      typeParts(String(await mostAffordable(painting, prices.toSorted(bestFirst(side))[0] ?? mark)));
    else setPressed(true);
    focus();
  }
  async function submit(): Promise<void> {
    setPressed(true);
    const expires_at = kind === 'immediate' ? null : expiryInstant(expiry, marketNow());
    const order = terms ?? termsFor(await amount.partsNow());
    if (order && expires_at !== undefined)
      actor.send({ type: 'SUBMIT', request: newOrder({ ...order, expires_at }) });
  }
  /** Escape stops what has not been sent, and otherwise hands the keyboard back to the shortcuts. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    actor.send({ type: 'BACK' });
    if (idle && event.target instanceof HTMLElement) event.target.blur();
  }

  const { failure: refused } = state.context;
  return (
    <>
      <SegmentedControl
        fill
        size="small"
        className={`ticket-side ticket-side-${side}`}
        aria-label={t('side')}
        options={sides.map((value) => ({ value, label: t(`sides.${value}`), disabled: !idle }))}
        value={side}
        onValueChange={(value) => {
          dismiss();
          choose({ side: value === 'ASK' ? 'ASK' : 'BID' });
        }}
      />
      {obstacle && idle ? (
        <ObstacleMessage obstacle={obstacle} />
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape from any of its fields
        <form
          noValidate
          onKeyDown={onKeyDown}
          onChange={dismiss}
          onSubmit={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          <div className="ticket-fields">
            <PartsField
              inputRef={partsBox}
              readOnly={!idle}
              value={amount.used ? String(amount.parts ?? '') : typedParts}
              parts={parts ?? 0}
              fault={pressed || typedParts !== '' ? fault || null : null}
              onValueChange={typeParts}
              onMost={() => void chooseMost().catch(toastFailure)}
            />
            <PriceField
              currency={mark.currency}
              value={shownPrice}
              onChange={setTypedPrice}
              pressed={pressed}
            />
            <AmountField
              {...amount.field}
              onChange={(typed) => {
                typeParts('');
                amount.field.onChange(typed);
              }}
            />
            {kind !== 'immediate' && <ExpiryField value={expiry} onChange={setExpiry} pressed={pressed} />}
            <div className="ticket-kinds">
              {kinds.map((each) => (
                <Checkbox
                  key={each}
                  label={t(each === 'ladder' ? 'ladder.title' : each)}
                  checked={kind === each}
                  onChange={() => setKind(kind === each ? null : each)}
                />
              ))}
            </div>
            {steps && (
              <LadderFields
                currency={mark.currency}
                value={ladder}
                faults={pressed ? steps.faults : {}}
                onChange={setLadder}
              />
            )}
            <PriceGuide mark={mark} band={painting.band} />
          </div>
          {quote && !refused && <ReviewFacts brief review={reviewOfOrder(quote)} />}
          {state.matches({ sending: 'unknown' }) && <Checking />}
          {side === 'BID' ? (
            <IdentityNotice failure={refused ?? failure} />
          ) : (
            <FailureBanner failure={refused ?? failure} />
          )}
          <Button
            type="submit"
            intent="primary"
            text={t(`submit.${side}`)}
            loading={state.matches('pricing') || state.matches('sending')}
          />
        </form>
      )}
      <OrderSteps actor={actor} title={painting.title} />
    </>
  );
}
