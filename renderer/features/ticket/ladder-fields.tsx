import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { Field } from '#renderer/components/fields.tsx';
import { ladderPrices, MAX_RUNGS } from '#shared/ladder.ts';
import type { Currency, Money } from '#shared/money/money.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';
import { readCount } from '../buy/quantity.ts';
import { readPrice } from './order-fields.tsx';

/** As typed. The ticket's own price is the ladder's other end. */
export interface TypedLadder {
  readonly lastPrice: string;
  readonly count: string;
}

interface ReadLadder {
  readonly prices: Money[] | null;
  readonly faults: Partial<Record<keyof TypedLadder, Text>>;
}

const badCount = { en: `Enter from 2 to ${MAX_RUNGS}`, fr: `Saisissez de 2 à ${MAX_RUNGS}` };
const tooClose = { en: 'Too close to the limit price', fr: 'Trop proche du prix limite' };
export const tooFewParts = { en: 'Each order needs a part', fr: 'Il faut une part par ordre' };

export function readLadder(typed: TypedLadder, first: Money | null, currency: Currency): ReadLadder {
  const [last, count] = [readPrice(typed.lastPrice, currency), readCount(typed.count)];
  const faults = last ? {} : { lastPrice: ruleText('positiveAmount') };
  if (!Number.isInteger(count) || count < 2 || count > MAX_RUNGS)
    return { prices: null, faults: { ...faults, count: badCount } };
  if (!last) return { prices: null, faults };
  const prices = first && ladderPrices(first, last, count);
  return { prices, faults: first && !prices ? { lastPrice: tooClose } : {} };
}

interface Props {
  readonly currency: Currency;
  readonly value: TypedLadder;
  readonly faults: ReadLadder['faults'];
  readonly onChange: (value: TypedLadder) => void;
}

export function LadderFields({ currency, value, faults, onChange }: Props): ReactNode {
  const { t } = useTranslation('ticket');
  return (
    <>
      <Field
        label={t('ladder.count')}
        inputMode="numeric"
        autoComplete="off"
        maxLength={4}
        value={value.count}
        fault={faults.count ?? null}
        onValueChange={(count) => onChange({ ...value, count })}
      />
      <AmountField
        label={t('ladder.lastPrice')}
        currency={currency}
        value={value.lastPrice}
        fault={faults.lastPrice}
        onChange={(lastPrice) => onChange({ ...value, lastPrice })}
      />
    </>
  );
}
