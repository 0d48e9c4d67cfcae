// A verdict in words. The terminal and the page that works from disk show the same.
import type { Contradiction } from '../register/contradiction.ts';
import { fingerprint } from '../register/note.ts';
import type { Language, Text } from '../text.ts';
import { grouped, needsFonts, statementSections, words } from './drawn.ts';
import type { Standing } from './reader.ts';
import type { Section } from './sections.ts';
import type { Verdict } from './verify.ts';

const texts = {
  refused: { en: 'Refused: do not rely on this file', fr: 'Refusé\u00a0: ne vous fiez pas à ce fichier' },
  intact: {
    en: 'The signatures hold. Now compare the key.',
    fr: 'Les signatures sont valides. Comparez maintenant la clé.',
  },
  compare: {
    en: 'Anybody can make a key. This comes from the marketplace only if the fingerprint is the one that you obtained elsewhere.',
    fr: 'N’importe qui peut créer une clé. Ceci ne vient de la place de marché que si l’empreinte est celle que vous avez obtenue par ailleurs.',
  },
  typeset: {
    en: 'The statement’s two PDFs are not proved: their letters need fonts that this verifier lacks. Compare them with the signed facts below, or print read-me.html, which is proved.',
    fr: 'Les deux relevés en PDF ne sont pas prouvés\u00a0: leurs lettres exigent des polices que ce vérificateur n’a pas. Comparez-les aux données signées ci-dessous, ou imprimez read-me.html, qui est prouvé.',
  },
  contradiction: { en: 'Signed pieces contradict each other', fr: 'Des pièces signées se contredisent' },
  proved: { en: 'Files that are proved', fr: 'Fichiers prouvés' },
  unproved: { en: 'Files that are not proved', fr: 'Fichiers non prouvés' },
  forger: {
    en: 'These match the archive’s list of digests, which is not signed: a forger could change both. A forger could also leave out a seal, a document or a certificate.',
    fr: 'Ceux-ci correspondent à la liste d’empreintes de l’archive, qui n’est pas signée\u00a0: un faussaire pourrait modifier les deux. Il pourrait aussi omettre un scellé, un document ou un certificat.',
  },
  noDeed: {
    en: 'The archive holds no title deed that the log vouches for, for:',
    fr: 'L’archive ne contient aucun acte de propriété garanti par le journal pour\u00a0:',
  },
  each: { en: 'Each file', fr: 'Chaque fichier' },
  file: { en: 'File', fr: 'Fichier' },
  standing: { en: 'Standing', fr: 'Valeur' },
  certificates: { en: 'What the certificates say', fr: 'Ce que disent les certificats' },
  reference: { en: 'Reference', fr: 'Référence' },
  date: { en: 'Date', fr: 'Date' },
} as const satisfies Record<string, Text>;

const standings: Record<Standing, { name: Text; meaning: Text }> = {
  signed: {
    name: { en: 'Signed', fr: 'Signés' },
    meaning: {
      en: 'The statements, the log’s entries and the certificates’ codes bear the marketplace’s signature.',
      fr: 'Les relevés, les entrées du journal et les codes des certificats portent la signature de la place de marché.',
    },
  },
  logged: {
    name: { en: 'In the log', fr: 'Au journal' },
    meaning: {
      en: 'The signed log holds the digest of the seals’ lists, the records, and the documents in “logged” folders.',
      fr: 'Le journal signé contient l’empreinte des listes des scellés, des fiches, et des documents des répertoires «\u00a0logged\u00a0».',
    },
  },
  redrawn: {
    name: { en: 'Redrawn', fr: 'Redessinés' },
    meaning: {
      en: 'read-me.html, operator.txt and, unless said above, the two statement PDFs were drawn again from signed data, with the same bytes.',
      fr: 'read-me.html, operator.txt et, sauf mention ci-dessus, les deux relevés en PDF ont été refaits à partir des données signées, à l’octet près.',
    },
  },
  totals: {
    name: { en: 'Totals only', fr: 'Totaux seulement' },
    meaning: {
      en: 'Up to the statement, history.csv adds up to the signed parts and cash. Its dates, labels and single rows are not signed.',
      fr: 'Jusqu’au relevé, history.csv totalise les parts et les espèces signées. Ses dates, ses libellés et le détail de ses lignes ne sont pas signés.',
    },
  },
  code: {
    name: { en: 'Code only', fr: 'Code seulement' },
    meaning: {
      en: 'Each certificate’s PDF carries its signed code, whose facts are listed below. To check the page around the code, open that PDF in Cimaise’s “Verify a certificate”.',
      fr: 'Chaque certificat en PDF porte son code signé, dont le contenu figure ci-dessous. Pour contrôler la page qui entoure le code, ouvrez ce PDF dans «\u00a0Vérifier un certificat\u00a0» de Cimaise.',
    },
  },
  listed: {
    name: { en: 'Listed only', fr: 'Listés seulement' },
    meaning: {
      en: 'Nothing signed vouches for the rest, such as the dossiers, the closing statements, the other documents and the archive’s own verifier.html.',
      fr: 'Rien de signé ne garantit le reste, notamment les dossiers, les relevés de clôture, les autres documents et le verifier.html de l’archive.',
    },
  },
};

const findings: Record<Contradiction['kind'], Text> = {
  other_key: {
    en: 'Two keys bear one marketplace’s name. This does not show who made the second.',
    fr: 'Deux clés portent le nom d’une même place de marché. Cela ne dit pas qui a créé la seconde.',
  },
  two_histories: {
    en: 'This key signed two different histories of its log.',
    fr: 'Cette clé a signé deux histoires différentes de son journal.',
  },
  log_cut: {
    en: 'The log was cut short after it was signed.',
    fr: 'Le journal a été tronqué après avoir été signé.',
  },
  two_logs: {
    en: 'A log went on after another had replaced it.',
    fr: 'Un journal s’est poursuivi alors qu’un autre l’avait remplacé.',
  },
  two_entries: {
    en: 'Two different entries of the log bear one number.',
    fr: 'Deux entrées différentes du journal portent le même numéro.',
  },
  two_statements: {
    en: 'Two statements of the same operations give other parts or other cash.',
    fr: 'Deux relevés des mêmes opérations ne donnent pas les mêmes parts ou les mêmes espèces.',
  },
  wrong_total: {
    en: 'A seal does not add up to the work’s number of parts.',
    fr: 'Un scellé ne totalise pas le nombre de parts de l’œuvre.',
  },
  wrong_line: {
    en: 'A seal does not give the holder the parts that were declared.',
    fr: 'Un scellé n’attribue pas au titulaire les parts déclarées.',
  },
  record_swapped: {
    en: 'A logged document was swapped with no new entry.',
    fr: 'Un document consigné a été remplacé sans nouvelle entrée.',
  },
};

export const needsPassphrase = (verdict: Verdict): boolean =>
  verdict.outcome === 'refused' && (verdict.code === 'locked' || verdict.code === 'wrong_passphrase');

/** The first section is the verdict itself. */
export function reportOf(verdict: Verdict, language: Language): [Section, ...Section[]] {
  const say = (name: keyof typeof texts): string => texts[name][language];
  const headline = (heading: string, key: string, ...paragraphs: string[]): Section => ({
    heading,
    facts: [[words.fingerprint[language], fingerprint(key)]],
    paragraphs: [...paragraphs, say('compare')],
  });
  if (verdict.outcome === 'refused')
    return [{ heading: say('refused'), paragraphs: [verdict.reason[language]] }];
  if (verdict.outcome === 'contradiction')
    return [headline(say('contradiction'), verdict.key, findings[verdict.found.kind][language])];

  const { proved, certificates, files } = verdict;
  const counted = (...kinds: Standing[]): [string, string][] =>
    kinds.flatMap((kind) => {
      const { length } = files.filter(([, standing]) => standing === kind);
      const { name, meaning } = standings[kind];
      return length > 0 ? [[`${name[language]} (${grouped(length, language)})`, meaning[language]]] : [];
    });
  const found = [...new Set(proved.contradictions.map(({ kind }) => findings[kind][language]))];
  const deedless = proved.works
    .filter(({ documents }) => !documents.includes('title_deed'))
    .map(({ symbol }) => symbol);
  return [
    headline(say('intact'), proved.key, ...(needsFonts(proved) ? [say('typeset')] : [])),
    ...(found.length > 0 ? [{ heading: say('contradiction'), paragraphs: found }] : []),
    ...statementSections(proved, language),
    { heading: say('proved'), facts: counted('signed', 'logged', 'redrawn') },
    {
      heading: say('unproved'),
      facts: counted('totals', 'code', 'listed'),
      paragraphs: [
        say('forger'),
        ...(deedless.length > 0 ? [`${say('noDeed')} ${deedless.join(', ')}.`] : []),
      ],
    },
    {
      heading: say('certificates'),
      folded: true,
      table: [
        [texts.reference, texts.date, words.work, words.parts, words.holder].map((text) => text[language]),
        ...certificates.map((each) => [
          each.reference,
          each.date,
          each.symbol,
          grouped(each.parts, language),
          each.holder,
        ]),
      ],
    },
    {
      heading: say('each'),
      folded: true,
      table: [
        [say('file'), say('standing')],
        ...files.map(([name, kind]) => [name, standings[kind].name[language]]),
      ],
    },
  ];
}
