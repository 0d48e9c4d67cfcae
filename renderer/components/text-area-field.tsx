import { TextArea } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { faultProps, FieldGroup, useFormField, type Controlled } from './fields.tsx';

export function TextAreaField<Values extends FieldValues, Output>({
  control,
  name,
  label,
  ...area
}: Controlled<Values, Output> & { readonly label: string; readonly autoFocus?: boolean }): ReactNode {
  const id = useId();
  const { ref, fault, ...field } = useFormField(control, name);
  return (
    <FieldGroup id={id} label={label} fault={fault}>
      <TextArea id={id} fill rows={4} inputRef={ref} {...area} {...field} {...faultProps(id, fault)} />
    </FieldGroup>
  );
}
