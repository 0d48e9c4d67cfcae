import { Button } from '@blueprintjs/core';
import { EyeOffIcon, EyeOpenIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField, type FormFieldProps } from './fields.tsx';

/** For a new password, pass `autoComplete="new-password"` and `hint={t('common:form.passwordRule')}`. */
export function PasswordField<Values extends FieldValues, Output>(
  props: FormFieldProps<Values, Output>,
): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(false);
  return (
    <FormField
      autoComplete="current-password"
      spellCheck={false}
      {...props}
      type={shown ? 'text' : 'password'}
      rightElement={
        <Button
          variant="minimal"
          icon={shown ? <EyeOffIcon /> : <EyeOpenIcon />}
          aria-label={t(shown ? 'form.hide' : 'form.show')}
          onClick={() => setShown(!shown)}
        />
      }
    />
  );
}
