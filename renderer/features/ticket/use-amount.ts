import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { AmountField } from '#renderer/components/amount-field.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { useLiveBook } from '#renderer/lib/live.ts';
import { useAccountCurrency } from '#renderer/lib/terminal.ts';
import type { Input } from '#shared/contract/routes.ts';
import type { Money } from '#shared/money/money.ts';
import { readPrice } from './order-fields.tsx';
import { wireAmountOf, type Side } from './terms.ts';
import { useLiveAnswer } from './use-quote.ts';

export interface TypedAmount {
  /** Whether anything is typed, in which case the amount decides the parts. */
  readonly used: boolean;
  readonly value: Money | null;
  /** Null until the marketplace has said, or if it refuses. */
  readonly parts: number | null;
  /** For a form that is submitted before `parts` is known. A refusal gives null, and shows under the field. */
  readonly partsNow: () => Promise<number | null>;
  readonly clear: () => void;
  readonly field: ComponentProps<typeof AmountField>;
}

async function fetchParts(sizing: Input<'order.size'>): Promise<number> {
  return (await api('order.size', sizing)).data.total_part;
}

/** An amount typed in place of parts. `prices` is left out for a purchase, and null while the form has no valid one. */
export function useAmount(painting_id: string, side: Side, prices?: readonly Money[] | null): TypedAmount {
  const { t } = useTranslation('ticket');
  const currency = useAccountCurrency();
  const [typed, setTyped] = useState('');
  const value = readPrice(typed, currency);
  const sizing =
    value && prices !== null
      ? {
          painting_id,
          side,
          amount: wireAmountOf(value),
          ...(prices && { prices: prices.map(wireAmountOf) }),
        }
      : null;
  const { data: parts, failure } = useLiveAnswer(sizing, fetchParts, useLiveBook(painting_id).data?.data);
  return {
    used: typed.trim() !== '',
    value,
    parts,
    partsNow: async () => parts ?? (sizing && fetchParts(sizing).catch(() => null)),
    clear: () => setTyped(''),
    field: { label: t('amount'), currency, value: typed, onChange: setTyped, fault: failure?.error },
  };
}
