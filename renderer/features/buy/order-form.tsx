import { Button, Radio } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { faultProps, FaultText } from '#renderer/components/fields.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useMember, useTerminal } from '#renderer/lib/terminal.ts';
import type { PaymentMethod, PurchaseOrder } from '#shared/contract/buying.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { isAmong } from '#shared/contract/growth.ts';
import { formatMoney } from '#shared/money/format.ts';
import { subtract, type Money } from '#shared/money/money.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import { ruleText } from '#shared/rules/messages.ts';
import { IdentityNotice } from '../identity/notice.tsx';
import { ExitTermsNote } from '../offers/exit-terms.tsx';
import { Effect } from '../review/effect.tsx';
import { reviewOfPurchase } from '../review/trade.ts';
import { wireAmountOf } from '../ticket/terms.ts';
import { useAmount } from '../ticket/use-amount.ts';
import { CertificateFields } from './certificate-fields.tsx';
import { readHolder, type TypedHolder } from './holder.ts';
import { buyAction, PurchaseReview } from './purchase-review.tsx';
import { readCount, readQuantity, writeQuantity } from './quantity.ts';
import { Steppers } from './steppers.tsx';

const methods: readonly PaymentMethod[] = ['smart_amount', 'card', 'paypal'];

interface Props {
  readonly painting: Painting;
  readonly editing: boolean;
  /** `quoted` is the total that was on screen for this order. */
  readonly onPay: (order: PurchaseOrder, quoted: Money | undefined) => void;
}

export function OrderForm({ painting, editing, onPay }: Props): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const language = useLanguage();
  const faultId = useId();
  const methodId = useId();
  const member = useMember();
  const wallet = member?.wallet_amount ?? null;
  const offered = useTerminal((state) => state.marketplace?.payment_methods);
  // A marketplace that sends no SMS does not list the wallet, but still takes an authenticator's code.
  const isOffered = (each: PaymentMethod): boolean =>
    offered?.includes(each) === true || (each === 'smart_amount' && member?.has_authenticator === true);
  const [counted, setCounted] = useState(writeQuantity(0));
  const amount = useAmount(painting.id, 'BID');
  const typed = amount.used ? writeQuantity(amount.parts ?? 0) : counted;
  // An empty wallet pays for nothing, so it is not chosen for the member.
  const [method, setMethod] = useState<PaymentMethod | null>(wallet?.cents ? 'smart_amount' : null);
  const [holder, setHolder] = useState<TypedHolder>({ another: false, name: '', accepted: false });
  const resale = painting.market === Market.resale;
  const halted = Boolean(painting.halt) || hasEnded(painting);
  const [pressed, setPressed] = useState(false);

  const { parts, fault } = readQuantity(typed, painting.available_part);
  const order = {
    painting_id: painting.id,
    total_part: parts ?? 0,
    payment_method: method ?? 'smart_amount',
    ...(amount.value && { max_total: wireAmountOf(amount.value) }),
  };
  const quoting = useApi('purchase.quote', order, {
    enabled: editing && !halted && !fault && method !== null,
    keepPrevious: true,
  });
  const quote = fault || halted || quoting.error ? undefined : quoting.data?.data;
  const current = quoting.isPlaceholderData ? undefined : quote;
  // Nothing chosen yet is no mistake until the form is submitted.
  const blank = readCount(typed.cm2) === 0 && readCount(typed.parts) === 0;
  const shownFault = editing && ((pressed && !amount.used) || !blank) ? fault : undefined;
  const methodFault = pressed && !method ? ruleText('selectMethod') : null;

  async function submit(): Promise<void> {
    setPressed(true);
    const { fields } = readHolder(holder);
    const total_part = parts ?? (await amount.partsNow());
    if (total_part && method && fields) onPay({ ...order, total_part, ...fields }, current?.total_amount);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <fieldset className="buy-quantity" disabled={!editing}>
        <Steppers
          value={typed}
          faultId={shownFault && faultId}
          onChange={(quantity) => {
            setCounted(quantity);
            amount.clear();
          }}
        />
        <div className="buy-amount">
          <AmountField {...amount.field} />
        </div>
        {painting.band && (
          <p className="muted">{t('band', { limit: formatMoney(painting.band.high, language) })}</p>
        )}
        {shownFault && (
          <p id={faultId} className="fault" role="alert">
            {shownFault[language]}
          </p>
        )}
      </fieldset>
      <fieldset className="buy-methods" disabled={!editing}>
        <legend className="muted">{t('method')}</legend>
        {methods.map((each) => (
          <Radio
            key={each}
            name="method"
            {...faultProps(methodId, methodFault)}
            checked={each === method}
            disabled={!isOffered(each)}
            onChange={() => setMethod(each)}
          >
            {t(`methods.${each}`)}
            <span className="muted">
              {isOffered(each) ? each === 'smart_amount' && <Amount own value={wallet} /> : t('unavailable')}
            </span>
          </Radio>
        ))}
        {offered
          ?.filter((each) => !isAmong(methods, each))
          .map((each) => (
            <Radio key={each} name="method" disabled>
              {each}
              <span className="muted">{t('common:newer.needed')}</span>
            </Radio>
          ))}
        {methodFault && <FaultText id={methodId} fault={methodFault} />}
      </fieldset>
      {quote && (
        <PurchaseReview quote={quote}>
          {editing && wallet && quote.payment_method === 'smart_amount' && (
            <Fact label={t('quote.walletAfter')}>
              <Amount own value={subtract(wallet, quote.total_amount)} />
            </Fact>
          )}
          {editing && <Effect painting={painting} review={reviewOfPurchase(quote)} />}
        </PurchaseReview>
      )}
      {!quote && !resale && (
        <Facts>
          <Fact label={t('common:partPrice')}>
            <Amount value={painting.listing_price} />
          </Fact>
        </Facts>
      )}
      <IdentityNotice failure={!fault && !halted && quoting.error ? failureOf(quoting.error) : null} />
      <CertificateFields
        parts={parts}
        value={holder}
        showFaults={pressed}
        disabled={!editing}
        onChange={setHolder}
      />
      <ExitTermsNote paintingId={painting.id} />
      <Button
        type="submit"
        intent="primary"
        size="large"
        text={current ? buyAction(current, language) : t('title')}
        disabled={halted}
        loading={!editing}
      />
    </form>
  );
}
