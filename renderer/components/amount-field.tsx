import { Button, InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { useId, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { writeDecimal } from '#shared/money/decimal.ts';
import { formatMoney } from '#shared/money/format.ts';
import { isoCode, type Currency } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { useLanguage } from '../lib/terminal.ts';
import { readAmount } from '../lib/typed-amount.ts';
import { faultProps, FieldGroup } from './fields.tsx';

interface Props extends Pick<InputGroupProps, 'autoFocus' | 'disabled' | 'placeholder'> {
  readonly label: string;
  readonly currency: Currency;
  /** As typed. `readAmount` gives its meaning. */
  readonly value: string;
  readonly onChange: (typed: string) => void;
  readonly hint?: string | undefined;
  /** The form's own objection. The field finds an unreadable amount by itself. */
  readonly fault?: Text | null | undefined;
}

/** An amount as people type it. One that could mean two things is asked about, and the answer replaces it. */
export function AmountField({ label, currency, value, onChange, hint, fault, ...input }: Props): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  // Blueprint measures each new element, which lays the page out again.
  const unit = useMemo(() => <span className="field-unit muted">{isoCode(currency)}</span>, [currency]);
  const read = readAmount(value, currency);
  // A currency sign or a decimal mark alone is only a beginning.
  const shown = read.kind === 'fault' && /\d/.test(value) ? read.fault : fault;
  return (
    <FieldGroup id={id} label={label} fault={shown} hint={read.kind === 'question' ? undefined : hint}>
      <InputGroup
        {...input}
        {...faultProps(id, shown)}
        id={id}
        inputRef={box}
        size="large"
        inputMode="decimal"
        autoComplete="off"
        maxLength={32}
        value={value}
        onValueChange={(typed) => onChange(typed)}
        rightElement={unit}
      />
      {read.kind === 'question' && (
        <div className="field-question" role="group" aria-labelledby={`${id}-question`}>
          <span id={`${id}-question`} role="status">
            {t('form.whichAmount')}
          </span>
          {read.choices.map((choice) => (
            <Button
              key={choice.cents}
              size="small"
              text={formatMoney(choice, language)}
              onClick={() => {
                onChange(writeDecimal(choice.cents, 2, language === 'fr' ? ',' : '.'));
                box.current?.focus();
              }}
            />
          ))}
        </div>
      )}
    </FieldGroup>
  );
}
