import { writeDecimal } from '#shared/money/decimal.ts';

export const HOUSE_IBAN = 'FR7630006000011234567890189';

/** A line of a made-up statement. `cents` is negative for money out, and `details` makes it a batch. */
interface Line {
  cents: number;
  label?: string;
  day?: string;
  reference?: string;
  name?: string;
  iban?: string;
  pending?: boolean;
  returned?: boolean;
  details?: Line[];
}

const DAY = '2026-03-09';
const size = (cents, mark = '.') => writeDecimal(Math.abs(cents), 2, mark);
const tag = (name, content) => (content ? `<${name}>${content}</${name}>` : '');
const escaped = (text = '') => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const amount = (cents) => `<Amt Ccy="EUR">${size(cents)}</Amt>`;
const direction = (cents) => tag('CdtDbtInd', cents < 0 ? 'DBIT' : 'CRDT');
const closingOf = (opening, lines: Line[]) =>
  lines.reduce((total, { cents, pending }) => total + (pending ? 0 : cents), opening);

export function camt(lines: Line[], { opening = 0, version = 2, account = HOUSE_IBAN } = {}) {
  const detail = ({ cents, label, name, iban, returned }: Line) =>
    tag(
      'TxDtls',
      (version === 2 ? tag('AmtDtls', tag('TxAmt', amount(cents))) : amount(cents) + direction(cents)) +
        tag(
          'RltdPties',
          tag('Dbtr', version >= 7 ? tag('Pty', tag('Nm', escaped(name))) : tag('Nm', escaped(name))) +
            tag('DbtrAcct', tag('Id', tag('IBAN', iban))),
        ) +
        tag('RmtInf', tag('Ustrd', escaped(label))) +
        (returned ? '<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>' : ''),
    );
  const entry = (line: Line) => {
    const status = line.pending ? 'PDNG' : 'BOOK';
    return `<Ntry>${amount(line.cents)}${direction(line.cents)}${tag('Sts', version >= 7 ? tag('Cd', status) : status)}
<BookgDt><Dt>${line.day ?? DAY}</Dt></BookgDt>${tag('AcctSvcrRef', line.reference)}
<NtryDtls>${(line.details ?? [line]).map(detail).join('\n')}</NtryDtls></Ntry>`;
  };
  const balance = (code, cents, { day = DAY } = {}) =>
    `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${amount(cents)}${direction(cents)}<Dt><Dt>${day}</Dt></Dt></Bal>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.0${version}"><BkToCstmrStmt><Stmt>
<Acct><Id><IBAN>${account}</IBAN></Id><Ccy>EUR</Ccy></Acct>
${balance('OPBD', opening, lines[0])}
${balance('CLBD', closingOf(opening, lines), lines.at(-1))}
${lines.map(entry).join('\n')}
</Stmt></BkToCstmrStmt></Document>
`;
}

export function mt940(lines: Line[], { opening = 0, account = HOUSE_IBAN } = {}) {
  const dated = ({ day = DAY } = {}) => day.slice(2).replaceAll('-', '');
  const balance = (cents, line) => `${cents < 0 ? 'D' : 'C'}${dated(line)}EUR${size(cents, ',')}`;
  const fields = lines.flatMap((line) => [
    `:61:${dated(line)}${line.cents < 0 ? 'D' : 'C'}${size(line.cents, ',')}NTRFNONREF${line.reference ? `//${line.reference}` : ''}`,
    ...(`:86:${line.label ?? ''}`.match(/.{1,65}/g) ?? []),
  ]);
  const [first, last] = [balance(opening, lines[0]), balance(closingOf(opening, lines), lines.at(-1))];
  return [
    ':20:STATEMENT',
    `:25:${account}`,
    ':28C:1/1',
    `:60F:${first}`,
    ...fields,
    `:62F:${last}`,
    '-',
    '',
  ].join('\r\n');
}

/** As French banks save it, with neither balance nor identifier. */
export function bankCsv(lines: Line[]) {
  const rows = lines.map(({ cents, label = '', day = DAY }) =>
    [
      day.split('-').toReversed().join('/'),
      label,
      cents < 0 ? size(cents, ',') : '',
      cents > 0 ? size(cents, ',') : '',
    ].join(';'),
  );
  return ['Date;Libellé;Débit euros;Crédit euros', ...rows, ''].join('\r\n');
}
