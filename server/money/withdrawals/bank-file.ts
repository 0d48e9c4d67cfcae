import { stringify } from 'csv-stringify/sync';
import XmlBuilder from 'fast-xml-builder';
import { isSEPACountry } from 'ibantools';
import { isTargetDay, nextTargetDay } from '#server/market/rates/calendar.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { isoCode } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';
import type { WithdrawalRecord } from './tables.ts';

const MAX_SEPA_CENTS = 999_999_999_99;
const MAX_SEPA_NAME = 70;

/** Letters that do not decompose into a plain one and an accent, and signs that have a near equal. */
const spellings: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  '’': "'",
  '&': '+',
};

function respell(character: string): string {
  const small = character.toLowerCase();
  const spelling = spellings[small] ?? small;
  return small === character ? spelling : spelling.toUpperCase();
}

/** A text in the characters that every SEPA bank takes. Undefined if that would lose a letter. */
export function sepaText(text: string): string | undefined {
  const latin = text
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll(/\p{Pd}/gu, '-')
    .replaceAll(/\P{ASCII}|&/gu, respell);
  if (/(?![a-zA-Z])\p{L}/u.test(latin)) return undefined;
  return latin.replaceAll(/[^a-zA-Z\d/?:().,'+-]+/g, ' ').trim();
}

/** The same for a name, cut to its limit. Undefined too if it has no letter. */
export function sepaName(name: string): string | undefined {
  const latin = sepaText(name.replaceAll('/', ' ')) ?? '';
  return /[a-z]/i.test(latin) ? latin.slice(0, MAX_SEPA_NAME).trimEnd() : undefined;
}

type Payable = Pick<WithdrawalRecord, 'reference' | 'account_owner' | 'iban' | 'amount' | 'currency'>;

/** Why a transfer in euros cannot go by SEPA, if it cannot. */
export function sepaObstacle({ iban, account_owner, amount }: Payable): Text | undefined {
  const needsCsv = (en: string, fr: string): Text => ({
    en: `${en}, so it needs a CSV batch`,
    fr: `${fr} : il lui faut un lot CSV`,
  });
  if (!isSEPACountry(iban.slice(0, 2)))
    return needsCsv('its account is outside SEPA', 'son compte est hors SEPA');
  if (sepaName(account_owner) === undefined)
    return needsCsv(
      'its owner’s name is not in Latin letters',
      'le nom du titulaire n’est pas en lettres latines',
    );
  if (amount <= MAX_SEPA_CENTS) return undefined;
  return needsCsv('its amount is above the SEPA limit', 'son montant dépasse la limite SEPA');
}

export interface BankOrder {
  readonly reference: string;
  readonly at: number;
  /** The marketplace's name, which members read on their statements. */
  readonly name: string;
  readonly withdrawals: readonly Payable[];
}

export interface Payer {
  /** Already a `sepaName`. */
  readonly holder: string;
  readonly iban: string;
  readonly bic: string | null;
  /** Each part is already a `sepaText`. The postcode is empty where there is none. */
  readonly address: Readonly<Record<'street' | 'postcode' | 'town' | 'country', string>> | null;
}

/** An ISO 20022 pain.001.001.09 order of credit transfers, for the first day on which they can be made. */
export function sepaFile({ reference, at, name, withdrawals }: BankOrder, payer: Payer): string {
  const totals = {
    NbOfTxs: withdrawals.length,
    CtrlSum: writeDecimal(
      withdrawals.reduce((cents, { amount }) => cents + amount, 0),
      2,
    ),
  };
  const today = utcDay(at);
  const { address } = payer;
  // Structured: since November 2026, banks refuse an address given as free lines alone.
  const postal = address && {
    PstlAdr: {
      StrtNm: address.street,
      ...(address.postcode && { PstCd: address.postcode }),
      TwnNm: address.town,
      Ctry: address.country,
    },
  };
  return new XmlBuilder({ ignoreAttributes: false, format: true }).build({
    '?xml': { '@_version': '1.0', '@_encoding': 'UTF-8' },
    Document: {
      '@_xmlns': 'urn:iso:std:iso:20022:tech:xsd:pain.001.001.09',
      CstmrCdtTrfInitn: {
        GrpHdr: {
          MsgId: reference,
          CreDtTm: `${new Date(at).toISOString().slice(0, 19)}Z`,
          ...totals,
          InitgPty: { Nm: payer.holder },
        },
        PmtInf: {
          PmtInfId: reference,
          PmtMtd: 'TRF',
          ...totals,
          PmtTpInf: { SvcLvl: { Cd: 'SEPA' } },
          ReqdExctnDt: { Dt: isTargetDay(today) ? today : nextTargetDay(today) },
          Dbtr: { Nm: payer.holder, ...postal },
          DbtrAcct: { Id: { IBAN: payer.iban } },
          DbtrAgt: { FinInstnId: payer.bic ? { BICFI: payer.bic } : { Othr: { Id: 'NOTPROVIDED' } } },
          ChrgBr: 'SLEV',
          CdtTrfTxInf: withdrawals.map((withdrawal) => ({
            PmtId: { EndToEndId: withdrawal.reference },
            Amt: { InstdAmt: { '@_Ccy': 'EUR', '#text': writeDecimal(withdrawal.amount, 2) } },
            Cdtr: { Nm: sepaName(withdrawal.account_owner) },
            CdtrAcct: { Id: { IBAN: withdrawal.iban } },
            RmtInf: { Ustrd: `${sepaName(name) ?? payer.holder} ${withdrawal.reference}` },
          })),
        },
      },
    },
  });
}

/** One line a transfer. A name can neither start another line nor run as a spreadsheet's formula. */
export function csvFile({ reference: batch, name, withdrawals }: BankOrder): string {
  const oneLine = (text: string): string => text.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  const lines = withdrawals.map(({ reference, account_owner, iban, amount, currency }) => ({
    batch,
    reference,
    account_owner: oneLine(account_owner),
    iban,
    amount: writeDecimal(amount, 2),
    currency: isoCode(currency),
    message: oneLine(`${name} ${reference}`),
  }));
  // A spreadsheet that splits on semicolons ignores quotes in mid-line, and would start a new cell there.
  const cast = { string: (text: string) => text.replaceAll(';', ',') };
  return stringify(lines, { header: true, escape_formulas: true, record_delimiter: 'windows', cast });
}
