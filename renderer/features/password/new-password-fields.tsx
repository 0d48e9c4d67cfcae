import type { ReactNode } from 'react';
import type { Control, FieldPath, FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '#renderer/components/fields.tsx';

interface Props<Values extends FieldValues, Output> {
  readonly control: Control<Values, unknown, Output>;
  /** The password's field, then its confirmation's. */
  readonly names: readonly [FieldPath<Values>, FieldPath<Values>];
  readonly autoFocus?: boolean;
}

export function NewPasswordFields<Values extends FieldValues, Output>({
  control,
  names: [password, confirmation],
  autoFocus,
}: Props<Values, Output>): ReactNode {
  const { t } = useTranslation('password');
  const common = { control, type: 'password', autoComplete: 'new-password' };
  return (
    <>
      <FormField
        {...common}
        name={password}
        label={t('newPassword')}
        hint={t('rules')}
        autoFocus={autoFocus}
      />
      <FormField {...common} name={confirmation} label={t('confirmPassword')} />
    </>
  );
}
