import { useId, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CountryPicker } from './country-picker.tsx';
import { faultProps, FieldGroup, useFormField, type Controlled } from './fields.tsx';

/** Its value is a two-letter code, as `FR`. */
export function CountryField<Values extends FieldValues, Output>({
  control,
  name,
  label,
  onChoose,
}: Controlled<Values, Output> & { label?: string; onChoose?: (code: string) => void }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const { ref, value, onChange, fault } = useFormField(control, name);
  return (
    <FieldGroup id={id} label={label ?? t('form.country')} fault={fault}>
      <CountryPicker
        id={id}
        inputRef={ref}
        code={value ?? ''}
        onChoose={({ code }) => {
          onChange(code);
          onChoose?.(code);
        }}
        {...faultProps(id, fault)}
      />
    </FieldGroup>
  );
}
