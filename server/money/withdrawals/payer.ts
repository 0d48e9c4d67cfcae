import { OperatorError } from '#server/platform/operator-error.ts';
import { MAX_ADDRESS, type Settings } from '#server/platform/settings.ts';
import type { Text } from '#shared/text.ts';
import { sepaName, sepaText, type Payer } from './bank-file.ts';

const EEA = new Set(
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK'.split(' '),
);

const SET_ADDRESS = {
  en: 'Set payer-street, payer-town and payer-country in the settings',
  fr: 'Indiquez la rue, la ville et le pays du payeur dans les réglages',
};

/** A transfer must carry its payer's address when either account is outside the European Economic Area. */
function needsAddress(iban: string): boolean {
  return !EEA.has(iban.slice(0, 2));
}

/** Null unless it is whole. */
function addressIn(settings: Settings): Payer['address'] {
  const part = (key: keyof typeof MAX_ADDRESS): string =>
    (sepaText(settings[key] ?? '') ?? '').slice(0, MAX_ADDRESS[key]).trimEnd();
  const [street, town, country] = [part('payer_street'), part('payer_town'), settings.payer_country];
  return street && town && country ? { street, postcode: part('payer_postcode'), town, country } : null;
}

/** Refuses if the settings lack what every SEPA file from this account needs. */
export function payerIn(settings: Settings): Payer {
  const { bank_holder, bank_iban, bank_bic } = settings;
  const [holder, address] = [sepaName(bank_holder ?? ''), addressIn(settings)];
  if (!holder || !bank_iban)
    throw new OperatorError({
      en: 'A SEPA file names the account that pays. Set bank-holder, in Latin letters, and bank-iban in the settings.',
      fr: 'Un fichier SEPA nomme le compte qui paie. Indiquez son titulaire, en lettres latines, et son IBAN dans les réglages.',
    });
  if (!address && needsAddress(bank_iban))
    throw new OperatorError({
      en: `Your account is outside the EEA, so a SEPA file needs your address, in Latin letters. ${SET_ADDRESS.en}.`,
      fr: `Votre compte est hors de l’EEE : un fichier SEPA doit porter votre adresse, en lettres latines. ${SET_ADDRESS.fr}.`,
    });
  return { holder, iban: bank_iban, bic: bank_bic, address };
}

/** Why `payer` cannot yet pay this account by SEPA, if it cannot. */
export function addressObstacle(payer: Payer, iban: string): Text | undefined {
  if (payer.address || !needsAddress(iban)) return undefined;
  return {
    en: `its account is outside the EEA, so the file needs your address, in Latin letters. ${SET_ADDRESS.en}`,
    fr: `son compte est hors de l’EEE : le fichier doit porter votre adresse, en lettres latines. ${SET_ADDRESS.fr}`,
  };
}
