import type { ContentName } from '#shared/content-names.ts';
import type { Text } from '#shared/text.ts';

export const sampleMark: Text = {
  en: '> **Sample text.** On a real marketplace, its operator writes this.',
  fr: '> **Texte d’exemple.** Sur une vraie place de marché, il est rédigé par l’opérateur.',
};

export const samplePages: Readonly<Record<Exclude<ContentName, 'faqs' | 'lexique'>, Text>> = {
  about: {
    en: 'A *cimaise* is the rail from which a gallery hangs its pictures. Here it is a place where several collectors own one painting together, each holding as many parts as they choose.\n\n## A market to practise on\n\nThe money is not real, and the other collectors are simulated. The rules are those of a real marketplace, so you can try them at no risk.\n\n## Where to begin\n\n- Browse the [primary market](/primary-market).\n- Read [how it works](/presentation).\n- Find an answer in the [FAQ](/faqs).',
    fr: 'La *cimaise* est le rail auquel une galerie accroche ses tableaux. C’est ici un lieu où plusieurs collectionneurs possèdent ensemble une même œuvre, chacun à hauteur des parts de son choix.\n\n## Un marché pour s’entraîner\n\nL’argent est fictif et les autres collectionneurs sont simulés. Les règles sont celles d’une vraie place de marché : vous pouvez les essayer sans risque.\n\n## Par où commencer\n\n- Parcourez le [marché primaire](/primary-market).\n- Découvrez [le fonctionnement](/presentation).\n- Trouvez une réponse dans la [FAQ](/faqs).',
  },
  presentation: {
    en: '## From the first sale to resale\n\n1. **A painting is divided** into parts, nine to the square centimetre.\n2. **Its parts are sold** at a fixed price on the primary market.\n3. **Members trade them** on the secondary market once that sale ends.\n4. **Any dividend is shared** among the holders.',
    fr: '## De la première vente à la revente\n\n1. **Un tableau est divisé** en parts, à raison de neuf par centimètre carré.\n2. **Ses parts sont vendues** à prix fixe sur le marché primaire.\n3. **Les membres les négocient** ensuite sur le marché secondaire.\n4. **Tout dividende est réparti** entre les détenteurs.',
  },
  collaborators: {
    en: 'The practice market has no staff. This page would introduce those who choose the works, care for them and answer members.',
    fr: 'Le marché d’entraînement n’a pas de personnel. Cette page présenterait celles et ceux qui choisissent les œuvres, en prennent soin et répondent aux membres.',
  },
  board: {
    en: 'The practice market has no board. This page would name the directors, their duties and their interests.',
    fr: 'Le marché d’entraînement n’a pas de conseil d’administration. Cette page en nommerait les membres, avec leurs fonctions et leurs intérêts.',
  },
  partners: {
    en: 'The practice market has no partners. This page would say who appraises, stores and insures the works, and who holds members’ money.',
    fr: 'Le marché d’entraînement n’a pas de partenaires. Cette page indiquerait qui expertise, conserve et assure les œuvres, et qui détient les fonds des membres.',
  },
  press: {
    en: 'There are no articles about the practice market. This page would gather press releases and a contact for journalists.',
    fr: 'Aucun article n’est consacré au marché d’entraînement. Cette page réunirait les communiqués et un contact pour les journalistes.',
  },
  coverage: {
    en: 'Nothing on the practice market is insured. This page would state the risks covered, the limits, the exclusions and how holders are compensated.',
    fr: 'Rien n’est assuré sur le marché d’entraînement. Cette page préciserait les risques couverts, les plafonds, les exclusions et l’indemnisation des détenteurs.',
  },
  terms: {
    en: '## Nothing here is a contract\n\nPractice money has no value, and practice parts give no right to any work.\n\n## Nothing here is advice\n\nPractice prices say nothing about the real art market.',
    fr: '## Rien ici n’est un contrat\n\nL’argent d’entraînement n’a aucune valeur, et les parts ne donnent de droit sur aucune œuvre.\n\n## Rien ici n’est un conseil\n\nLes prix d’entraînement ne disent rien du vrai marché de l’art.',
  },
  'privacy-policy': {
    en: '## Your data stays on this computer\n\nThe practice market keeps what you enter in a local database. Its e-mails and SMS go to the practice inbox, and are never sent.',
    fr: '## Vos données restent sur cet ordinateur\n\nLe marché d’entraînement conserve vos saisies dans une base locale. Ses e-mails et ses SMS arrivent dans la boîte d’entraînement et ne sont jamais envoyés.',
  },
  cookies: {
    en: 'The terminal uses no advertising or tracking cookies. It keeps only this on your computer:\n\n| What | Why |\n| --- | --- |\n| Your preferences | To remember your language, currency and choices |\n| Your sign-in, in the system’s keychain | To keep you logged in |\n| Your books, and the pages that you opened | To work offline |\n| A technical log | To diagnose faults |',
    fr: 'Le terminal n’utilise aucun cookie publicitaire ni traceur. Il ne conserve sur votre ordinateur que ceci :\n\n| Quoi | Pourquoi |\n| --- | --- |\n| Vos préférences | Retenir votre langue, votre devise et vos choix |\n| Votre session, dans le trousseau du système | Vous éviter de vous reconnecter |\n| Vos comptes et les pages consultées | Fonctionner hors ligne |\n| Un journal technique | Diagnostiquer les pannes |',
  },
  devigulation: {
    en: 'This page would say what the operator discloses to members and when, and how to report a security flaw.',
    fr: 'Cette page indiquerait ce que l’opérateur communique aux membres, dans quels délais, et comment signaler une faille de sécurité.',
  },
  'join-us': {
    en: 'The practice market is not hiring. Open positions would be listed here.',
    fr: 'Le marché d’entraînement ne recrute pas. Les postes à pourvoir figureraient ici.',
  },
  'work-with-us': {
    en: 'Galleries, experts and owners would learn here how to propose a work or a service.',
    fr: 'Galeries, experts et propriétaires apprendraient ici comment proposer une œuvre ou un service.',
  },
};
