import './ticket.css';
import { Button, type InputGroupProps } from '@blueprintjs/core';
import { useEffect, useId, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { DayInput } from '#renderer/components/day-input.tsx';
import { faultProps, Field, FieldGroup } from '#renderer/components/fields.tsx';
import { Surface } from '#renderer/components/figures.tsx';
import { NativeSelect } from '#renderer/components/native-select.tsx';
import { marketNow, useLanguage } from '#renderer/lib/terminal.ts';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { formatMoney } from '#shared/money/format.ts';
import type { Currency, Money } from '#shared/money/money.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Language, Text } from '#shared/text.ts';
import { expiryInstant, type Expiry } from './terms.ts';

export function writePrice(price: Money, language: Language): string {
  return writeDecimal(price.cents, 2, language === 'fr' ? ',' : '.');
}

export function readPrice(typed: string, currency: Currency): Money | null {
  const read = readAmount(typed, currency);
  return read.kind === 'amount' && read.amount.cents > 0 ? read.amount : null;
}

interface PartsProps extends Pick<InputGroupProps, 'inputRef' | 'readOnly' | 'value' | 'onValueChange'> {
  readonly parts: number;
  readonly fault: Text | null;
  readonly onMost: () => void;
}

export function PartsField({ parts, onMost, ...input }: PartsProps): ReactNode {
  const { t } = useTranslation('ticket');
  const latest = useRef(onMost);
  useEffect(() => {
    latest.current = onMost;
  });
  // Blueprint measures each new element, which would lay the page out again at every change of the book.
  const most = useMemo(
    () => (
      <Button
        variant="minimal"
        size="small"
        text={t('max')}
        disabled={input.readOnly}
        onClick={() => latest.current()}
      />
    ),
    [t, input.readOnly],
  );
  return (
    <Field
      {...input}
      label={t('parts')}
      inputMode="numeric"
      autoComplete="off"
      maxLength={12}
      hint={<Surface parts={parts} />}
      rightElement={most}
    />
  );
}

interface FieldProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Whether the form has been submitted, after which what is missing is a fault. */
  readonly pressed: boolean;
}

/** The mark, and the prices that today's band allows. */
export function PriceGuide({ mark, band }: { mark: Money; band: Painting['band'] }): ReactNode {
  const { t } = useTranslation('ticket');
  const language = useLanguage();
  const write = (price: Money): string => formatMoney(price, language);
  return (
    <p className="price-guide muted">
      <span>{t('mark', { price: write(mark) })}</span>{' '}
      {band && (
        <span title={t('bandHint')}>{t('band', { low: write(band.low), high: write(band.high) })}</span>
      )}
    </p>
  );
}

export function PriceField({
  currency,
  pressed,
  ...field
}: FieldProps<string> & { currency: Currency; autoFocus?: boolean }): ReactNode {
  const { t } = useTranslation('ticket');
  const missing = !readPrice(field.value, currency) && readAmount(field.value, currency).kind !== 'question';
  return (
    <AmountField
      {...field}
      label={t('price')}
      currency={currency}
      fault={pressed && missing ? ruleText('positiveAmount') : null}
    />
  );
}

const choices = ['none', 'day', 'week', 'month', 'date'] as const;

/** `kept` names the expiry that an order already has, as a further choice. */
export function ExpiryField({
  value,
  onChange,
  pressed,
  kept,
}: FieldProps<Expiry> & { kept?: string | undefined }): ReactNode {
  const { t } = useTranslation('ticket');
  const [id, dayId] = [useId(), useId()];
  const fault = pressed && expiryInstant(value, marketNow()) === undefined ? ruleText('expiry') : null;
  const options = [
    ...(kept ? [{ value: 'keep' as const, label: kept }] : []),
    ...choices.map((choice) => ({ value: choice, label: t(`expiries.${choice}`) })),
  ];
  return (
    <>
      <FieldGroup id={id} label={t('expiry')} fault={null}>
        <NativeSelect
          id={id}
          className="field-select"
          fill
          options={options}
          value={value.choice}
          onChange={({ target }) =>
            onChange({ ...value, choice: options[target.selectedIndex]?.value ?? 'none' })
          }
          // A select does not submit its form by itself.
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </FieldGroup>
      {value.choice === 'date' && (
        <FieldGroup id={dayId} label={t('lastDay')} fault={fault}>
          <DayInput
            id={dayId}
            size="large"
            {...faultProps(dayId, fault)}
            value={value.date || undefined}
            onChange={(date = '') => onChange({ ...value, date })}
          />
        </FieldGroup>
      )}
    </>
  );
}
