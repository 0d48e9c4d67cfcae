import { InputGroup } from '@blueprintjs/core';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { useId, type ReactNode } from 'react';
import type { Control, FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { MAX_PHONE_DIGITS } from '#shared/rules/person.ts';
import { dialCodeOf } from '../lib/countries.ts';
import { terminalState } from '../lib/terminal.ts';
import { CountryPicker } from './country-picker.tsx';
import { faultProps, FieldGroup, useFormField } from './fields.tsx';

/** The default values of a form with a `PhoneField`: the member's country, else the computer's, else France. */
export function emptyPhone(): { country_code: string; number: string; slug: string } {
  const { member, preferences } = terminalState();
  const code = [member?.country, preferences.region].find((each) => each && dialCodeOf(each)) ?? 'FR';
  return { country_code: dialCodeOf(code) ?? '', number: '', slug: code.toLowerCase() };
}

const upToLastDigit = new RegExp(String.raw`^(?:\D*\d){0,${MAX_PHONE_DIGITS}}\D*`);

/** Fills the form's `country_code`, `number` and `slug`. Start them from `emptyPhone()`. */
export function PhoneField<Values extends FieldValues, Output>({
  control,
  label,
}: {
  control: Control<Values, unknown, Output>;
  label?: string;
}): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const dialCode = useFormField(control, 'country_code');
  const slug = useFormField(control, 'slug');
  const { ref, fault: numberFault, ...number } = useFormField(control, 'number');
  const fault = numberFault ?? dialCode.fault;

  function setCountry(code: string): void {
    dialCode.onChange(dialCodeOf(code));
    slug.onChange(code.toLowerCase());
  }

  function setNumber(text: string): void {
    const kept = text.normalize('NFKC').replaceAll(/[^\d ().+-]/g, '');
    // A number given whole, as `+44 20 7946 0958`, sets the dial code too.
    const whole = parsePhoneNumberFromString(kept.trim().replace(/^00/, '+'));
    if (whole?.country && whole.isValid()) {
      setCountry(whole.country);
      number.onChange(whole.nationalNumber);
    } else number.onChange(upToLastDigit.exec(kept)?.[0] ?? '');
  }

  return (
    <FieldGroup id={id} label={label ?? t('form.phone')} fault={fault}>
      <div className="field-phone">
        <CountryPicker
          dialling
          aria-label={t('form.dialCode')}
          code={String(slug.value ?? '').toUpperCase()}
          onChoose={({ code }) => setCountry(code)}
        />
        <InputGroup
          id={id}
          size="large"
          type="tel"
          autoComplete="tel-national"
          inputRef={ref}
          value={number.value ?? ''}
          onValueChange={setNumber}
          onBlur={number.onBlur}
          {...faultProps(id, fault)}
        />
      </div>
    </FieldGroup>
  );
}
