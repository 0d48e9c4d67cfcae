import { Button } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { BirthDateField } from '#renderer/components/birth-date-field.tsx';
import { ConsentFields } from '#renderer/components/consent-fields.tsx';
import { CountryField } from '#renderer/components/country-field.tsx';
import { FieldGroup, useFormField } from '#renderer/components/fields.tsx';
import { NativeSelect } from '#renderer/components/native-select.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import { emptyPhone, PhoneField } from '#renderer/components/phone-field.tsx';
import { dialCodeOf } from '#renderer/lib/countries.ts';
import { useDisplayCurrency } from '#renderer/lib/terminal.ts';
import { currencies } from '#shared/money/money.ts';
import { currencyOfCountry } from '#shared/rules/person.ts';
import { IdentityFields, newMember } from './identity-fields.tsx';
import { checkRegistration } from './registration-rules.ts';
import { useRegistration } from './use-registration.ts';

export function RegistrationForm(): ReactNode {
  const { t } = useTranslation(['registration', 'session', 'common']);
  const currencyId = useId();
  const form = useForm({
    resolver: checkRegistration,
    defaultValues: {
      ...newMember,
      ...emptyPhone(),
      password: '',
      password_confirmation: '',
      country: '',
      birth_date: '',
      curr: useDisplayCurrency(),
    },
  });
  const { control } = form;
  const { submit, busy } = useRegistration(form);
  const currency = useFormField(control, 'curr');

  /** The country suggests a currency and a dial code, but never overrides what the visitor has chosen. */
  function presetFrom(country: string): void {
    if (!form.getFieldState('curr').isTouched) form.setValue('curr', currencyOfCountry(country));
    const dialCode = dialCodeOf(country);
    if (!dialCode || form.getValues('number') !== '') return;
    form.setValue('country_code', dialCode);
    form.setValue('slug', country.toLowerCase());
  }

  return (
    <form className="stack" noValidate onSubmit={submit}>
      <IdentityFields control={control} />
      <div className="field-pair">
        <PasswordField
          control={control}
          name="password"
          label={t('session:password')}
          hint={t('common:form.passwordRule')}
          autoComplete="new-password"
        />
        <PasswordField
          control={control}
          name="password_confirmation"
          label={t('confirmPassword')}
          autoComplete="new-password"
        />
      </div>
      <div className="field-pair">
        <CountryField control={control} name="country" onChoose={presetFrom} />
        <FieldGroup id={currencyId} label={t('currency')} fault={currency.fault} hint={t('currencyHint')}>
          <NativeSelect
            id={currencyId}
            className="field-select"
            large
            fill
            options={currencies.map((value) => ({ value, label: t(`currencies.${value}`) }))}
            value={String(currency.value)}
            onChange={(event) =>
              form.setValue('curr', event.target.value, { shouldTouch: true, shouldDirty: true })
            }
          />
        </FieldGroup>
      </div>
      <div className="field-pair">
        <PhoneField control={control} />
        <BirthDateField control={control} name="birth_date" />
      </div>
      <ConsentFields control={control} />
      <Button type="submit" intent="primary" size="large" text={t('submit')} loading={busy} />
    </form>
  );
}
