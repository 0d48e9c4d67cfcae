import { InputGroup } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../lib/terminal.ts';
import { faultProps, FieldGroup, useFormField, type Controlled } from './fields.tsx';
import { NativeSelect } from './native-select.tsx';

function digits(text: string): string {
  return text.normalize('NFKC').replaceAll(/\D/g, '');
}

/**
 * Its value is `YYYY-MM-DD`, or empty. The month is chosen by name, so that 04/05 is never in doubt,
 * and because the browser's own date input follows the system's language rather than the window's.
 */
export function BirthDateField<Values extends FieldValues, Output>({
  control,
  name,
}: Controlled<Values, Output>): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const monthName = new Intl.DateTimeFormat(useLanguage(), { month: 'long', timeZone: 'UTC' });
  const { ref, value, onChange, fault } = useFormField(control, name);
  const [year = '', month = '', day = ''] = String(value ?? '').split('-');
  const set = (...parts: string[]): void => onChange(parts.some(Boolean) ? parts.join('-') : '');
  const months = Array.from({ length: 12 }, (_, index) => ({
    value: String(index + 1).padStart(2, '0'),
    label: monthName.format(Date.UTC(2000, index)),
  }));
  const part = (key: 'day' | 'month' | 'year'): object => ({
    'aria-label': t(`form.${key}`),
    autoComplete: `bday-${key}`,
    ...faultProps(id, fault),
  });
  return (
    <FieldGroup id={id} label={t('form.birthDate')} fault={fault}>
      <div className="field-date" role="group" aria-label={t('form.birthDate')}>
        <InputGroup
          {...part('day')}
          id={id}
          inputRef={ref}
          size="large"
          inputMode="numeric"
          placeholder={t('form.day')}
          value={day.replace(/^0/, '')}
          onValueChange={(text) =>
            set(year, month, digits(text) && digits(text).slice(0, 2).padStart(2, '0'))
          }
        />
        <NativeSelect
          {...part('month')}
          className="field-select"
          large
          fill
          options={[{ value: '', label: t('form.month') }, ...months]}
          value={month}
          onChange={(event) => set(year, event.target.value, day)}
        />
        <InputGroup
          {...part('year')}
          size="large"
          inputMode="numeric"
          placeholder={t('form.year')}
          value={year}
          onValueChange={(text) => set(digits(text).slice(0, 4), month, day)}
        />
      </div>
    </FieldGroup>
  );
}
