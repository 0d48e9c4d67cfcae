import { Button } from '@blueprintjs/core';
import { InfoSignIcon } from '@blueprintjs/icons';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { Private } from '#renderer/components/figures.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import type { SaleOrder } from '#shared/contract/orders.ts';
import { majorUnits } from '#shared/contract/wire.ts';
import { failure, type Failure } from '#shared/failures/failure.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { formatMoney } from '#shared/money/format.ts';
import { Market, MAX_PARTS, toSurface } from '#shared/parts.ts';
import { ruleText } from '#shared/rules/messages.ts';
import { readCount, readQuantity, type TypedQuantity } from '../buy/quantity.ts';
import { Steppers } from '../buy/steppers.tsx';
import { SaleFacts } from './sale-facts.tsx';
import { listedParts, useListings } from './use-listings.ts';

interface Props {
  readonly holding: Holding;
  /** False once the order has been handed over, when a new quote would only count its parts twice. */
  readonly live: boolean;
  readonly pricing: boolean;
  readonly failure: Failure | null;
  readonly onSell: (order: SaleOrder) => void;
}

export function SellForm({ holding, live, pricing, failure: refused, onSell }: Props): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const language = useLanguage();
  const faultId = useId();
  const [typed, setTyped] = useState<TypedQuantity>({ cm2: '0', parts: '0' });
  const [typedPrice, setTypedPrice] = useState('');
  const [pressed, setPressed] = useState(false);
  const { id, market, reference_price: reference } = holding.painting;
  const open = market === Market.resale;
  const sellable = Math.max(0, holding.quantity - listedParts(useListings().listings, id));

  const { parts = 0, fault: unreadable } = readQuantity(typed, MAX_PARTS);
  const fault = parts > sellable ? failure('parts_not_held', { available: sellable }).error : unreadable;
  const untouched = !pressed && readCount(typed.cm2) === 0 && readCount(typed.parts) === 0;
  const price = readAmount(typedPrice, reference.currency);
  const asked = price.kind === 'amount' && price.amount.cents > 0 ? majorUnits(price.amount) : undefined;
  const priced = price.kind === 'blank' || asked !== undefined;
  const ready = open && !fault && priced;
  const order = { painting_id: id, total_part: parts, price: asked ?? null };
  const quoting = useApi('order.quoteSale', order, { enabled: live && ready, keepPrevious: true });
  const quoteFailure = ready && quoting.error ? failureOf(quoting.error) : null;

  function chooseAll(): void {
    const all = toSurface(sellable);
    setTyped({ cm2: String(all.cm2), parts: String(all.parts) });
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setPressed(true);
        if (ready) onSell(order);
      }}
    >
      {!open && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {market === Market.announced || market === Market.primary
            ? failure('resale_not_open').error[language]
            : t('common:newer.sale')}
        </Banner>
      )}
      <fieldset className="sell-quantity" disabled={!open}>
        <Steppers value={typed} faultId={fault && !untouched ? faultId : undefined} onChange={setTyped} />
        <Button size="large" text={t('all')} disabled={sellable === 0} onClick={chooseAll} />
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
      <AmountField
        label={t('price')}
        currency={reference.currency}
        value={typedPrice}
        onChange={setTypedPrice}
        disabled={!open}
        placeholder={formatMoney(reference, language)}
        hint={t('priceHint')}
        fault={pressed && !priced && price.kind !== 'question' ? ruleText('positiveAmount') : null}
      />
      {ready && !quoteFailure && quoting.data && <SaleFacts quote={quoting.data.data} />}
      <FailureBanner failure={quoteFailure ?? refused} />
      <Button
        type="submit"
        intent="primary"
        size="large"
        text={t('sell')}
        disabled={!open}
        loading={pricing}
      />
    </form>
  );
}
