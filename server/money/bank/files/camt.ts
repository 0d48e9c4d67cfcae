import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { quote } from '#server/platform/spreadsheets/problem.ts';
import { parseDecimal } from '#shared/money/decimal.ts';
import type { Text } from '#shared/text.ts';
import {
  checkedCents,
  checkedDay,
  checkLineCount,
  movement,
  refusal,
  totalOf,
  type Entry,
  type Movement,
  type Statement,
} from './statement.ts';

/** Far more than the longest statement allowed needs, and few enough to parse in a second or two. */
const MAX_TAGS = 1_000_000;

/** Every element at a path. XML does not say which elements may repeat. */
function all(node: unknown, path: string): unknown[] {
  return path
    .split('/')
    .reduce<unknown[]>(
      (found, name) =>
        found.flatMap((each) =>
          each && typeof each === 'object' ? ((each as Record<string, unknown>)[name] ?? []) : [],
        ),
      [node],
    );
}

function texts(node: unknown, ...paths: readonly string[]): string[] {
  return paths
    .flatMap((path) => all(node, path))
    .map((found) => (typeof found === 'string' ? found : all(found, '#text')[0]))
    .filter((found): found is string => typeof found === 'string' && found !== '');
}

/** The first text at any of these paths, which differ between versions. */
const text = (node: unknown, ...paths: readonly string[]): string => texts(node, ...paths)[0] ?? '';

function parse(xml: string): unknown {
  if (/<!(DOCTYPE|ENTITY)/i.test(xml))
    throw refusal({
      en: 'The XML declares a document type, which no bank statement does.',
      fr: 'Le XML déclare un type de document, ce que ne fait aucun relevé bancaire.',
    });
  checkLineCount(xml.split(/<\/(?:\w{1,20}:)?Ntry>/).length - 1);
  if (xml.split('<', MAX_TAGS).length === MAX_TAGS) checkLineCount(Infinity);
  const damaged = { en: 'The XML is damaged: {cause}', fr: 'Le XML est endommagé : {cause}' };
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    throw refusal(
      {
        en: 'The XML is damaged or cut short, at line {line}: {cause}',
        fr: 'Le XML est endommagé ou tronqué, à la ligne {line} : {cause}',
      },
      { line: verdict.err.line, cause: quote(verdict.err.msg) },
    );
  }
  const options = { ignoreAttributes: false, removeNSPrefix: true, parseTagValue: false, htmlEntities: true };
  try {
    return new XMLParser(options).parse(xml);
  } catch (error) {
    throw refusal(damaged, { cause: quote(error instanceof Error ? error.message : '') });
  }
}

function signed(written: string, direction: string, place: Text): number {
  const size = parseDecimal(written.replace(/^\+?(?=\d)|^(?=\.)/, '0').replace(/\.$/, ''), 2);
  const cents = checkedCents(size, written, place);
  if (direction === 'CRDT' || direction === 'DBIT') return direction === 'CRDT' ? cents : 0 - cents;
  throw refusal(
    {
      en: '{place} is marked neither CRDT nor DBIT.',
      fr: '{place} ne porte ni la marque CRDT ni la marque DBIT.',
    },
    { place },
  );
}

function dayAt(node: unknown, names: readonly string[], place: Text): string {
  const written = text(node, ...names.flatMap((name) => [`${name}/Dt`, `${name}/DtTm`]));
  return checkedDay(written.slice(0, 10), written, place);
}

const LABELS = [
  'RmtInf/Ustrd',
  'RmtInf/Strd/CdtrRefInf/Ref',
  'RmtInf/Strd/AddtlRmtInf',
  'AddtlTxInf',
  'Refs/EndToEndId',
  'RtrInf/Rsn/Cd',
  'RtrInf/AddtlInf',
];

function movementOf(entry: unknown, detail: unknown, cents: number, position?: number): Movement {
  const isReturn =
    /^(true|1)$/.test(text(entry, 'RvslInd')) ||
    all(detail, 'RtrInf').length > 0 ||
    texts(
      [entry, detail].find((each) => text(each, 'BkTxCd/Domn/Cd')),
      'BkTxCd/Domn/Fmly/SubFmlyCd',
    ).includes('RRTN');
  // A return names the parties of the transfer that it undoes.
  const party = `RltdPties/${cents > 0 === isReturn ? 'Cdtr' : 'Dbtr'}`;
  const [ofEntry, own] = [text(entry, 'AcctSvcrRef'), text(detail, 'Refs/AcctSvcrRef')];
  const isAlone = position === undefined;
  const inBatch = own && own !== ofEntry ? own : ofEntry && `${ofEntry}/${position}`;
  return movement({
    cents,
    mark: isReturn ? 'return' : null,
    bankReference: isAlone ? ofEntry || own : inBatch,
    labels: [
      ...texts(detail, ...LABELS),
      ...(isAlone ? texts(entry, 'NtryDtls/Btch/PmtInfId', 'NtryDtls/Btch/MsgId', 'AddtlNtryInf') : []),
      ...(isAlone ? texts(detail, 'Refs/PmtInfId') : []),
    ],
    partyName: text(detail, `${party}/Nm`, `${party}/Pty/Nm`),
    partyIban: text(detail, `${party}Acct/Id/IBAN`),
  });
}

function entryOf(entry: unknown, currency: string, place: Text): Entry {
  const direction = text(entry, 'CdtDbtInd');
  const cents = signed(text(entry, 'Amt'), direction, place);
  if ((text(entry, 'Amt/@_Ccy') || currency) !== currency) {
    throw refusal(
      {
        en: '{place} is not in the account’s currency, {currency}.',
        fr: '{place} n’est pas dans la devise du compte, {currency}.',
      },
      { place, currency: quote(currency) },
    );
  }
  const day = dayAt(entry, ['BookgDt', 'ValDt'], place);
  const details = all(entry, 'NtryDtls/TxDtls');
  checkLineCount(details.length);
  if (details.length <= 1 && Number(text(entry, 'NtryDtls/Btch/NbOfTxs')) <= 1)
    return { day, cents, movements: [movementOf(entry, details[0], cents)] };

  const movements = details.map((detail, at) => {
    const path = ['Amt', 'AmtDtls/TxAmt/Amt', 'AmtDtls/InstdAmt/Amt'].find(
      (each) => text(detail, `${each}/@_Ccy`) === currency,
    );
    const part = path ? signed(text(detail, path), text(detail, 'CdtDbtInd') || direction, place) : 0;
    return movementOf(entry, detail, part, at + 1);
  });
  if (totalOf(movements) === cents && movements.every((each) => each.cents !== 0))
    return { day, cents, movements };
  const whole = movementOf(entry, undefined, cents);
  const lump = movement({
    cents,
    mark: 'batch',
    bankReference: whole.bankReference ?? '',
    labels: [whole.label, ...movements.map(({ label }) => label)],
    partyName: '',
    partyIban: '',
  });
  return { day, cents, movements: [lump] };
}

function statementOf(statement: unknown, at: number): Statement {
  const place = { en: `Statement ${at + 1}`, fr: `Relevé ${at + 1}` };
  const currency = text(statement, 'Acct/Ccy', 'Ntry/Amt/@_Ccy', 'Bal/Amt/@_Ccy');
  const balance = (...codes: string[]): Statement['closing'] => {
    const found = all(statement, 'Bal').find(
      (each) => codes.includes(text(each, 'Tp/CdOrPrtry/Cd')) && text(each, 'Amt/@_Ccy') === currency,
    );
    if (!found) return null;
    return {
      day: dayAt(found, ['Dt'], place),
      cents: signed(text(found, 'Amt'), text(found, 'CdtDbtInd'), place),
    };
  };
  const listed = all(statement, 'Ntry');
  const entries = listed.flatMap((entry, index) =>
    text(entry, 'Sts', 'Sts/Cd', 'Sts/Prtry') === 'BOOK'
      ? entryOf(entry, currency, {
          en: `${place.en}, entry ${index + 1}`,
          fr: `${place.fr}, écriture ${index + 1}`,
        })
      : [],
  );
  return {
    account: text(statement, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id') || null,
    currency: currency || null,
    opening: balance('OPBD', 'PRCD')?.cents ?? null,
    closing: balance('CLBD'),
    entries,
    pending: listed.length - entries.length,
  };
}

/** ISO 20022's camt.053.001.02 to .08. */
export function readCamt(xml: string): Statement[] {
  const statements = all(parse(xml), 'Document/BkToCstmrStmt/Stmt');
  checkLineCount(statements.length);
  if (statements.length > 0) return statements.map(statementOf);
  throw refusal({
    en: 'This XML is not a camt.053 statement. Ask the bank for its end-of-day statement.',
    fr: 'Ce XML n’est pas un relevé camt.053. Demandez à la banque son relevé de fin de journée.',
  });
}
