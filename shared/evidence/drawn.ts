// The files that a verifier draws again from the proofs. Archives that people hold are compared with these byte for
// byte, so no word of them may change, and none may come from `Intl`, which differs between browsers.
import { fingerprint } from '../register/note.ts';
import { languages, type Language, type Text } from '../text.ts';
import { names } from './layout.ts';
import { isPrintable, plainPdf } from './plain-pdf.ts';
import type { Proved, ProvedWork } from './proofs.ts';
import type { Section } from './sections.ts';

export const words = {
  statement: { en: 'Statement of holdings', fr: 'Relevé des avoirs' },
  holder: { en: 'Holder', fr: 'Titulaire' },
  name: { en: 'Name', fr: 'Nom' },
  email: { en: 'Registered under', fr: 'Inscrit sous l’adresse' },
  signedAt: { en: 'Signed on', fr: 'Signé le' },
  cash: { en: 'Cash on account', fr: 'Espèces en compte' },
  operator: { en: 'Operator', fr: 'Exploitant' },
  marketplace: { en: 'Marketplace', fr: 'Place de marché' },
  legalName: { en: 'Legal name', fr: 'Raison sociale' },
  address: { en: 'Address', fr: 'Adresse' },
  unstated: { en: 'Not stated', fr: 'Non précisé' },
  fingerprint: { en: 'Key’s fingerprint', fr: 'Empreinte de la clé' },
  practice: {
    en: 'PRACTICE MARKET: no real money, no real ownership.',
    fr: 'MARCHÉ D’ENTRAÎNEMENT\u00a0: ni argent ni propriété réels.',
  },
  holdings: { en: 'Parts held', fr: 'Parts détenues' },
  none: { en: 'No parts are held.', fr: 'Aucune part n’est détenue.' },
  work: { en: 'Work', fr: 'Œuvre' },
  parts: { en: 'Parts', fr: 'Parts' },
  outOf: { en: 'Out of', fr: 'Sur' },
  sealedParts: { en: 'In the seal', fr: 'Au scellé' },
  sealedOn: { en: 'Sealed on', fr: 'Scellé le' },
  seals: {
    en: '“Parts” is the figure of the signed statement. A seal lists all the holders of a work at one instant, and is recorded in a public log. The two figures differ when parts moved between the seal and the statement. A dash means that this archive holds no seal of that work.',
    fr: '«\u00a0Parts\u00a0» est le chiffre du relevé signé. Un scellé recense tous les détenteurs d’une œuvre à un instant donné, et il est consigné dans un journal public. Les deux chiffres diffèrent si des parts ont changé de mains entre le scellé et le relevé. Un tiret signifie que cette archive ne contient aucun scellé de l’œuvre.',
  },
  former: { en: 'Parts no longer held', fr: 'Parts qui ne sont plus détenues' },
  formerText: {
    en: 'An earlier statement, signed on the day shown, gives these parts, and the latest gives none. Nothing signed says why they left, or what was paid for them.',
    fr: 'Un relevé antérieur, signé le jour indiqué, mentionne ces parts, et le dernier n’en mentionne aucune. Rien de signé ne dit pourquoi elles sont sorties, ni ce qui a été versé en échange.',
  },
  wrongSum: {
    en: 'The seal of a work marked (!) does not add up to its number of parts.',
    fr: 'Le scellé d’une œuvre marquée (!) ne totalise pas son nombre de parts.',
  },
  limits: {
    en: 'What this proves, and what it does not',
    fr: 'Ce que cela prouve, et ce que cela ne prouve pas',
  },
  proves: {
    en: 'It proves that whoever holds this key declared these parts and this cash for this person, on the date that they gave. Anybody can make a key: compare its fingerprint with one obtained elsewhere, such as from the operator’s records or another co-owner.',
    fr: 'Cela prouve que le détenteur de cette clé a déclaré ces parts et ces espèces au nom de cette personne, à la date qu’il indique. N’importe qui peut créer une clé\u00a0: comparez son empreinte à une empreinte obtenue ailleurs, par exemple dans les dossiers de l’exploitant ou auprès d’un autre copropriétaire.',
  },
  provesNot: {
    en: 'It does not prove that the paintings or the cash exist, that nothing was sold or withdrawn afterwards, that whoever presents it is the holder, or what rights the law gives them.',
    fr: 'Cela ne prouve pas que les tableaux ou les espèces existent, que rien n’a été vendu ou retiré ensuite, que la personne qui le présente en est le titulaire, ni quels droits la loi lui reconnaît.',
  },
  alone: {
    en: 'This page is no proof by itself: verify the archive that it came in.',
    fr: 'Cette page ne prouve rien à elle seule\u00a0: vérifiez l’archive dont elle provient.',
  },
  readMe: { en: 'To a notary or a liquidator', fr: 'À l’attention d’un notaire ou d’un liquidateur' },
  what: { en: 'What this is', fr: 'De quoi il s’agit' },
  whatText: {
    en: 'The person named below co-owns paintings, in parts, through the marketplace named below. This archive holds what that marketplace signed about their holdings. It can be verified with no network, and with the marketplace gone. It holds personal data.',
    fr: 'La personne désignée ci-dessous est copropriétaire de tableaux, divisés en parts, par l’intermédiaire de la place de marché désignée ci-dessous. Cette archive contient ce que celle-ci a signé au sujet de ses avoirs. Elle se vérifie sans réseau, même si la place de marché a disparu. Elle contient des données personnelles.',
  },
  how: { en: 'How to verify it', fr: 'Comment la vérifier' },
  howText: {
    en: 'Open verifier.html in a browser, and choose the archive as you received it, not unpacked. A forger could replace the verifier that is in the archive, so prefer a copy from elsewhere: the marketplace’s address followed by /register/verifier.html, or “Verify a certificate” in any Cimaise terminal.',
    fr: 'Ouvrez verifier.html dans un navigateur, puis choisissez l’archive telle que vous l’avez reçue, sans la décompresser. Un faussaire pourrait remplacer le vérificateur inclus dans l’archive\u00a0: préférez un exemplaire obtenu ailleurs, à l’adresse de la place de marché suivie de /register/verifier.html, ou par «\u00a0Vérifier un certificat\u00a0» dans tout terminal Cimaise.',
  },
  contents: { en: 'What it holds', fr: 'Ce qu’elle contient' },
  keys: {
    en: 'The operator’s identity and public keys.',
    fr: 'L’identité de l’exploitant et ses clés publiques.',
  },
  proofs: {
    en: 'The signed statements, the seals, and the proofs that they are in the log.',
    fr: 'Les relevés signés, les scellés, et les preuves de leur présence dans le journal.',
  },
  certificates: {
    en: 'A certificate for each acquisition. It records a past event, not a present holding.',
    fr: 'Un certificat par acquisition. Il constate un fait passé, non une détention actuelle.',
  },
  works: {
    en: 'Each work’s dossier and documents. The log vouches only for those in a folder named “logged”.',
    fr: 'Le dossier et les documents de chaque œuvre. Le journal ne garantit que ceux d’un répertoire nommé «\u00a0logged\u00a0».',
  },
  closings: {
    en: 'What the holder was paid for each work that was sold or lost, if any. These pages are not signed.',
    fr: 'Ce que le titulaire a reçu pour chaque œuvre vendue ou perdue, le cas échéant. Ces pages ne sont pas signées.',
  },
  history: {
    en: 'The account’s operations, as the holder’s terminal recorded them. Only their totals are signed.',
    fr: 'Les opérations du compte, telles que le terminal du titulaire les a relevées. Seuls leurs totaux sont signés.',
  },
} as const satisfies Record<string, Text>;

export const grouped = (count: number, language: Language): string =>
  String(count).replaceAll(/\B(?=(\d{3})+$)/g, language === 'en' ? ',' : '\u00a0');

function amount(cents: number, language: Language): string {
  const size = Math.abs(cents);
  const decimals = `${language === 'en' ? '.' : ','}${String(size % 100).padStart(2, '0')}`;
  return `${cents < 0 ? '-' : ''}${grouped(Math.floor(size / 100), language)}${decimals}`;
}

const day = (instant: number): string => new Date(instant).toISOString().slice(0, -14);
const minute = (instant: number): string =>
  `${new Date(instant).toISOString().slice(0, -8).replace('T', ' ')} UTC`;
const oneLine = (text: string): string => text.replaceAll(/[\n\r]+/g, ', ');
const isWrong = ({ sealed }: ProvedWork): boolean => sealed !== null && sealed.sum !== sealed.total;

/** The signed facts, and how far they go. */
export function statementSections({ key, statement, works, former }: Proved, language: Language): Section[] {
  const say = (name: keyof typeof words): string => words[name][language];
  const { holder, operator, cash, at } = statement;
  const head = [say('work'), say('parts'), say('outOf'), say('sealedParts'), say('sealedOn')];
  const rowOf = (work: ProvedWork, note = ''): string[] => [
    `${work.symbol} · ${work.title[language]} · ${work.artist}${note}${isWrong(work) ? ' (!)' : ''}`,
    grouped(work.parts, language),
    grouped(work.total, language),
    work.sealed ? grouped(work.sealed.parts, language) : '—',
    work.sealed ? day(work.sealed.at) : '—',
  ];
  const notes = (shown: readonly ProvedWork[]): string[] =>
    shown.some(isWrong) ? [say('wrongSum'), say('seals')] : [say('seals')];
  const earlier: Section = {
    heading: say('former'),
    table: [head, ...former.map((work) => rowOf(work, ` · ${day(work.at)}`))],
    paragraphs: [say('formerText'), ...notes(former)],
  };
  return [
    {
      heading: say('holder'),
      facts: [
        [say('name'), holder.name],
        [say('email'), holder.email],
        [say('cash'), `${amount(cash.cents, language)}\u00a0${cash.currency}`],
        [say('signedAt'), minute(at)],
      ],
      paragraphs: operator.practice ? [say('practice')] : [],
    },
    {
      heading: say('operator'),
      facts: [
        [say('marketplace'), operator.name],
        [say('legalName'), operator.legalName || say('unstated')],
        [say('address'), oneLine(operator.address) || say('unstated')],
        [say('fingerprint'), fingerprint(key)],
      ],
    },
    works.length === 0
      ? { heading: say('holdings'), paragraphs: [say('none')] }
      : {
          heading: say('holdings'),
          table: [head, ...works.map((work) => rowOf(work))],
          paragraphs: notes(works),
        },
    ...(former.length > 0 ? [earlier] : []),
    { heading: say('limits'), paragraphs: [say('proves'), say('provesNot')] },
  ];
}

/** The sections of the statement's PDF. */
export function statementPage(proved: Proved, language: Language): Section[] {
  const sections = statementSections(proved, language);
  return sections.map((section) =>
    section === sections.at(-1)
      ? { ...section, paragraphs: [...(section.paragraphs ?? []), words.alone[language]] }
      : section,
  );
}

/** Whether the statement has letters that Times lacks. Its PDFs then embed fonts, and no verifier draws them again. */
export function needsFonts(proved: Proved): boolean {
  return languages
    .flatMap((language) => statementSections(proved, language))
    .some(({ facts = [], table = [] }) => ![...facts, ...table].flat().every((cell) => isPrintable(cell)));
}

const element = (tag: string, text: string): string =>
  `<${tag}>${text.replaceAll(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</${tag}>`;

function sectionHtml({ heading, paragraphs = [], facts = [], table = [] }: Section): string {
  const rows = [
    ...facts.map(([label, value]) => element('th', label) + element('td', value)),
    ...table.map((cells, at) => cells.map((cell) => element(at === 0 ? 'th' : 'td', cell)).join('')),
  ];
  const grid = rows.length > 0 ? `<table>${rows.map((row) => `<tr>${row}</tr>`).join('\n')}</table>` : '';
  return [element('h2', heading), grid, ...paragraphs.map((text) => element('p', text))].join('\n');
}

function readMeIn(proved: Proved, language: Language): string {
  const say = (name: keyof typeof words): string => words[name][language];
  const sections: Section[] = [
    { heading: say('what'), paragraphs: [say('whatText'), say('alone')] },
    { heading: say('how'), paragraphs: [say('howText')] },
    ...statementSections(proved, language),
    {
      heading: say('contents'),
      facts: [
        [names.statementPdf(language), `${say('statement')}.`],
        ['operator.txt', say('keys')],
        ['proofs/', say('proofs')],
        ['certificates/', say('certificates')],
        ['works/', say('works')],
        ['closing-statements/', say('closings')],
        ['history.csv', say('history')],
      ],
    },
  ];
  const body = [element('h1', say('readMe')), ...sections.map(sectionHtml)].join('\n');
  return `<article id="${language}" lang="${language}">\n${body}\n</article>`;
}

const readMe = (proved: Proved): string => `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cimaise</title>
<style>
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 Georgia, serif; color: #1f1c18 }
h1, h2, th { font-weight: normal } th, a { color: #7d5f1f } table { width: 100%; border-collapse: collapse }
th, td { padding: .3rem .6rem .3rem 0; border-bottom: 1px solid #d9d3c5; text-align: left; vertical-align: top }
article + article { margin-top: 5rem; break-before: page }
</style>
<p><a href="#en">English</a> · <a href="#fr">Français</a></p>
${readMeIn(proved, 'en')}
${readMeIn(proved, 'fr')}
`;

function operatorText({ key, statement: { operator, log } }: Proved): string {
  const lines: [Text, string][] = [
    [words.marketplace, operator.name],
    [words.legalName, operator.legalName],
    [words.address, operator.address],
    [words.fingerprint, fingerprint(key)],
    [{ en: 'Register’s key', fr: 'Clé du registre' }, key],
    [{ en: 'Certificates’ key', fr: 'Clé des certificats' }, operator.certificateKey],
    [{ en: 'Log', fr: 'Journal' }, log],
  ];
  return lines.map(([{ en, fr }, value]) => `${en} / ${fr}\n  ${oneLine(value)}\n`).join('\n');
}

/** Each file's text, by its name. */
export function drawnFiles(proved: Proved): Record<string, string> {
  const pdfs = (needsFonts(proved) ? [] : languages).map((language): [string, string] => [
    names.statementPdf(language),
    plainPdf(words.statement[language], statementPage(proved, language)),
  ]);
  return {
    ...Object.fromEntries(pdfs),
    'read-me.html': readMe(proved),
    'operator.txt': operatorText(proved),
  };
}
