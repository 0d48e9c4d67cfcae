import type { ReactNode } from 'react';
import type { Control, FieldPath, FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '#renderer/components/fields.tsx';

/** What both ways of registering start from. */
export const newMember = {
  first_name: '',
  last_name: '',
  email: '',
  accept_terms: false,
  accept_privacy: false,
};

export function IdentityFields<Values extends FieldValues, Output>({
  control,
}: {
  control: Control<Values, unknown, Output>;
}): ReactNode {
  const { t } = useTranslation(['registration', 'session']);
  const field = (name: keyof typeof newMember) => ({ control, name: name as FieldPath<Values> });
  return (
    <>
      <div className="field-pair">
        <FormField {...field('first_name')} label={t('firstName')} autoComplete="given-name" autoFocus />
        <FormField {...field('last_name')} label={t('lastName')} autoComplete="family-name" />
      </div>
      <FormField
        {...field('email')}
        label={t('session:email')}
        inputMode="email"
        autoComplete="email"
        spellCheck={false}
      />
    </>
  );
}
