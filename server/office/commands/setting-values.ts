import { isValidBIC } from 'ibantools';
import type { z } from 'zod';
import {
  MAX_ADDRESS,
  MAX_BAND_BPS,
  MAX_FEE_BPS,
  MAX_LABELS,
  type Settings,
} from '#server/platform/settings.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { BadField, choice, hundredthsOf } from '#shared/office/fields.ts';
import { flagLabels } from '#shared/office/flags.ts';
import type { SettingName } from '#shared/office/settings.ts';
import { iban } from '#shared/rules/bank.ts';
import * as field from '#shared/rules/fields.ts';
import { ruleText } from '#shared/rules/messages.ts';
import { country } from '#shared/rules/person.ts';
import { inEachLanguage } from '#shared/text.ts';

interface Setting {
  readonly show: (settings: Settings) => string | null;
  readonly read: (typed: string) => Partial<Settings>;
}

const bic = field.reference.overwrite((typed) => typed.replaceAll(/\s/g, '')).refine(isValidBIC);

function checked(schema: z.ZodType<string>, typed: string): string {
  const { data, error } = schema.safeParse(typed);
  if (!error) return data;
  const text = ruleText(error.issues[0]?.message ?? '');
  throw new BadField(inEachLanguage((language) => text[language].replace('*', '')));
}

function percentage(key: keyof Settings & `${string}_bps`, maxBps: number): Setting {
  return {
    show: (settings) => `${writeDecimal(settings[key], 2)}%`,
    read(typed) {
      const bps = hundredthsOf(typed.replace(/%\s*$/, ''));
      if (bps > maxBps)
        throw new BadField(
          { en: 'It must be from 0% to {max}%.', fr: 'La valeur doit aller de 0 à {max}\u00a0%.' },
          { max: maxBps / 100 },
        );
      return { [key]: bps };
    },
  };
}

function amount(key: keyof Settings & `${string}_cents`): Setting {
  return {
    show: (settings) => writeDecimal(settings[key], 2),
    read: (typed) => ({ [key]: hundredthsOf(typed) }),
  };
}

function removable(
  key: keyof Settings & (`bank_${string}` | `payer_${string}` | `legal_${string}` | 'licence_number'),
  schema: z.ZodType<string>,
): Setting {
  return {
    show: (settings) => settings[key],
    read: (typed) => ({ [key]: typed.trim() === '' ? null : checked(schema, typed) }),
  };
}

function addressPart(key: keyof typeof MAX_ADDRESS): Setting {
  const { show, read } = removable(key, field.requiredText);
  return {
    show,
    read(typed) {
      if (typed.trim().length > MAX_ADDRESS[key] || /(?!\p{Script=Latin})\p{L}/u.test(typed))
        throw new BadField(
          {
            en: 'A SEPA file takes {max} characters at most here, in Latin letters.',
            fr: 'Un fichier SEPA admet ici {max} caractères au plus, en lettres latines.',
          },
          { max: MAX_ADDRESS[key] },
        );
      return read(typed);
    },
  };
}

const labels: Setting = {
  show: (settings) => settings.labels.join(', ') || null,
  read(typed) {
    const given = typed.split(typed.includes(';') ? ';' : ',').filter((label) => label.trim() !== '');
    const distinct = new Set(given.map((label) => checked(field.requiredText, label)));
    if (distinct.size > MAX_LABELS)
      throw new BadField(
        { en: 'There can be {max} labels at most.', fr: 'Il peut y avoir {max} mentions au plus.' },
        { max: MAX_LABELS },
      );
    return { labels: [...distinct] };
  },
};

const codesIn = (typed: string): string[] => typed.match(/[^\s,;]+/g) ?? [];

const flaggedCountries: Setting = {
  show: (settings) => settings.flagged_countries.join(', ') || null,
  read: (typed) => ({
    flagged_countries: [...new Set(codesIn(typed).map((code) => checked(country, code)))],
  }),
};

const flagKind = choice({ label: { en: 'Kind', fr: 'Nature' } }, flagLabels);

const flagsOff: Setting = {
  show: (settings) => settings.flags_off.join(', ') || null,
  read: (typed) => ({ flags_off: [...new Set(codesIn(typed).map((kind) => flagKind.read(kind)))] }),
};

/** How each setting is shown, and read from what an operator types. */
export const settingValues: Readonly<Record<SettingName, Setting>> = {
  name: { show: ({ name }) => name, read: (typed) => ({ name: checked(field.requiredText, typed) }) },
  'legal-name': removable('legal_name', field.requiredText),
  'legal-address': removable('legal_address', field.requiredText),
  'purchase-fee': percentage('purchase_fee_bps', MAX_FEE_BPS),
  'sale-fee': percentage('sale_fee_bps', MAX_FEE_BPS),
  'price-band': percentage('price_band_bps', MAX_BAND_BPS),
  'unpaid-cap': amount('unpaid_cap_cents'),
  'confirm-above': amount('confirm_above_cents'),
  'identity-threshold': amount('identity_threshold_cents'),
  'flagged-countries': flaggedCountries,
  'flags-off': flagsOff,
  'bank-holder': removable('bank_holder', field.requiredText),
  'bank-iban': removable('bank_iban', iban),
  'bank-bic': removable('bank_bic', bic),
  'payer-street': addressPart('payer_street'),
  'payer-postcode': addressPart('payer_postcode'),
  'payer-town': addressPart('payer_town'),
  'payer-country': removable('payer_country', country),
  labels: labels,
  licence: removable('licence_number', field.requiredText),
};
