import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AmountField } from '#renderer/components/amount-field.tsx';
import { DayInput } from '#renderer/components/day-input.tsx';
import { FieldGroup } from '#renderer/components/fields.tsx';
import { NativeSelect } from '#renderer/components/native-select.tsx';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { readAmount } from '#renderer/lib/typed-amount.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import type { Currency } from '#shared/money/money.ts';
import { holdingNames, MAX_HOLDING_YEARS, USUAL_HOLDING_MONTHS } from '#shared/statement/holding-period.ts';
import { wording } from '#shared/statement/wording.ts';

const HOLDING_MONTHS = [6, ...Array.from({ length: MAX_HOLDING_YEARS }, (_, index) => 12 * (index + 1))];

interface Props {
  readonly currency: Currency;
  readonly heldOn: string | undefined;
  readonly onHeldOn: (day: string | undefined) => void;
}

export function ChoicesBar({ currency, heldOn, onHeldOn }: Props): ReactNode {
  const { t } = useTranslation('statement');
  const language = useLanguage();
  const id = useId();
  const tax = useTerminal((state) => state.preferences.taxChoices);
  const [typed, setTyped] = useState(
    tax?.flagAbove === undefined ? '' : writeDecimal(tax.flagAbove, 2, language === 'fr' ? ',' : '.'),
  );
  const flag = (text: string): void => {
    setTyped(text);
    const read = readAmount(text, currency);
    updatePreferences({
      taxChoices: { ...tax, flagAbove: read.kind === 'amount' ? read.amount.cents : undefined },
    });
  };
  return (
    <div className="statement-choices">
      <FieldGroup id={`${id}-months`} label={t('holding')} fault={null}>
        <NativeSelect
          large
          fill
          id={`${id}-months`}
          options={[
            { value: 0, label: t('noSplit') },
            ...HOLDING_MONTHS.map((value) => ({ value, label: holdingNames(value).long[language] })),
          ]}
          value={tax?.holdingMonths ?? USUAL_HOLDING_MONTHS}
          onChange={({ target }) =>
            updatePreferences({ taxChoices: { ...tax, holdingMonths: Number(target.value) } })
          }
        />
      </FieldGroup>
      <AmountField label={t('flag')} currency={currency} value={typed} onChange={flag} />
      <FieldGroup id={`${id}-day`} label={wording.heldOn[language]} fault={null}>
        <DayInput id={`${id}-day`} size="large" value={heldOn} onChange={onHeldOn} />
      </FieldGroup>
    </div>
  );
}
