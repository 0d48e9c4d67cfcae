import type { KnowsHeading } from '#server/platform/spreadsheets/table.ts';
import type { DocumentKind } from '#shared/contract/catalogue.ts';
import type { Language } from '#shared/text.ts';
import { readHeading, squeeze, type Headings, type Mapping } from './columns.ts';

const list = (names: string): string[] => names.split('|');

export const languageNames = { en: 'en|english|anglais', fr: 'fr|french|francais' };

function inLanguage(nouns: string, language: Language): string[] {
  return list(nouns).flatMap((noun) =>
    list(languageNames[language]).flatMap((tag) => [noun + tag, tag + noun]),
  );
}

const english = (nouns: string): string[] => [...inLanguage(nouns, 'en'), ...list(nouns)];
const french = (nouns: string): string[] => inLanguage(nouns, 'fr');

export const documentNames: Record<DocumentKind, string> = {
  client_pdf: 'client pdf|client prospectus|prospectus client|prospectus',
  technical_file: 'technical file|fiche technique',
  auth_certif: "auth certif|authenticity certificate|certificate of authenticity|certificat d'authenticite",
  property_title: 'property title|titre de propriete',
  notice: 'notice',
};

export type DocumentRole = `${DocumentKind}_${Language}`;

export const documentHeadings = Object.fromEntries(
  Object.entries(documentNames).flatMap(([kind, nouns]) => [
    [`${kind}_en`, inLanguage(nouns, 'en')],
    [`${kind}_fr`, french(nouns)],
  ]),
) as Record<DocumentRole, string[]>;

const id = list(
  "id|identifiant|reference|ref|inventory number|numero d'inventaire|accession number|object number|accession no|accession num|acno|inventory no|inv no|no d'inventaire|n° d'inventaire|main reference number|object inventory number|object id|artwork id",
);
const artist = list(
  "artist|artiste|artist name|nom de l'artiste|painter|peintre|auteur|artists|all artists|artist display name|artist title|artist/maker|creator|creators|maker|attribution|full name|display name|object creator|principal or first maker|principal maker|artist display",
);
const currency = list('currency|devise|monnaie');
const price = list('part price|price per part|prix par part|prix de la part|price|prix');
const image = list('image|image file|picture|photo|file|file name|fichier');
const life = {
  birth_year: list(
    'birth year|year of birth|born|annee de naissance|naissance|date of birth|birth date|date de naissance|birth|artist birth year|artist begin date',
  ),
  death_year: list(
    'death year|year of death|died|annee de deces|deces|mort|date of death|death date|date de deces|death|artist death year|artist end date',
  ),
  life_dates: list('life dates|dates de vie|artist dates'),
  artist_bio: list('artist bio|artist display bio'),
};
/** What names a painting that is already in the catalogue. */
const reference = {
  id: [...list('painting id|painting|tableau|oeuvre|symbol|symbole'), ...id],
  title: [...english('title|titre'), ...french('title|titre')],
  artist,
};

export const headingsOf = {
  paintings: {
    id,
    title: [
      ...english('title|titre'),
      ...list(
        "object title|artwork title|work title|titre de l'oeuvre|artwork|work|painting|oeuvre|tableau|name|nom",
      ),
    ],
    title_fr: french('title|titre'),
    artist,
    artist_prefix: list('artist prefix'),
    artist_suffix: list('artist suffix'),
    artist_id: list('artist id|artist ids|constituent id|contributors id'),
    ...life,
    year: list(
      'year|annee|date|date text|datation|dated|object date|display date|date display|creation date|object creation date|date created|date made|production date|year created|date de creation|millesime de creation',
    ),
    medium: [
      ...english('medium|technique'),
      ...list('medium display|physical medium|materials|materiaux techniques'),
    ],
    medium_fr: french('medium|technique'),
    description: english('description'),
    description_fr: french('description'),
    width: list('width|largeur|item width|object width'),
    height: list('height|hauteur|item height|object height'),
    dimensions: list('dimensions|dimension|size|taille|measurements|mesures'),
    unit: list('unit|units|unite'),
    parts: list('parts|total parts|nombre de parts'),
    price,
    currency,
    image,
    images: list('images|other images|extra images|more images|autres images|images supplementaires'),
    ...documentHeadings,
  },
  artists: {
    artist: [...artist, 'name', 'nom'],
    ...life,
    life_dates: [...life.life_dates, 'dates'],
    portrait: ['portrait', ...image],
    biography: english('biography|biographie|bio'),
    biography_fr: french('biography|biographie|bio'),
    year: list('year|annee'),
    rating_index: list('rating index|index|indice|indice de cotation|indice de cote|cote'),
    price_per_cm2: list(
      'price per cm2|price cm2|share rating per cm2|rating per cm2|prix au cm2|prix par cm2|prix cm2|cote au cm2',
    ),
    record_price: list(
      'record price|record auction price|auction record|record|prix record|record aux encheres',
    ),
    turnover: list("turnover|chiffre d'affaires|produit des ventes"),
    lots_sold: list('lots sold|sold lots|sold|lots vendus|vendus'),
    lots_unsold: list('lots unsold|unsold lots|unsold|lots invendus|invendus'),
    currency,
  },
  valuations: {
    ...reference,
    date: list("valuation date|date d'estimation|date de l'estimation|date d'evaluation|date|day|jour"),
    value: list(
      "value|valeur|valuation|estimate|estimation|evaluation|total value|painting price|value of the work|valeur de l'oeuvre",
    ),
    price: [...list('part value|value per part|valeur de la part|valeur par part'), ...price],
    currency,
    appraiser: list('appraiser|valuer|valued by|appraised by|expert|estimateur|evaluateur'),
    method: english('method|methode|valuation method'),
    method_fr: french('method|methode|valuation method'),
    report: list("report|valuation report|rapport|rapport d'expertise"),
  },
  documents: {
    ...reference,
    document: list('document|document type|type de document|kind|type'),
    language: list('language|lang|langue'),
    file: list('file|file name|fichier|path|chemin|pdf'),
  },
  dossier: {
    ...reference,
    entry: list('entry|entry type|section|rubrique|kind|type|category|categorie'),
    date: list('date|from|start|start date|date from|debut|date de debut|du|year|annee'),
    until: list(
      "until|to|end|end date|date to|expiry|expiry date|expires|fin|date de fin|au|jusqu'a|jusqu'au|echeance",
    ),
    who: list('who|qui|party|partie'),
    city: list('city|town|place|location|ville|lieu'),
    details: english('details|precisions|description|notes'),
    details_fr: french('details|precisions|description|notes'),
    sum: list('sum insured|insured sum|insured value|sum|amount|valeur assuree|somme assuree|montant'),
    currency,
    file: list('document|file|file name|fichier|pdf'),
  },
} satisfies Record<string, Headings<string>>;

export type Kind = keyof typeof headingsOf;
export const kinds = Object.keys(headingsOf) as Kind[];

export type FieldOf<K extends Kind> = keyof (typeof headingsOf)[K] & string;
export type PaintingField = FieldOf<'paintings'>;
export type LifeField = keyof typeof life;
export type ReferenceField = keyof typeof reference;

const entries = kinds.flatMap((kind) => Object.entries(headingsOf[kind]));
export const fields = [...new Set(entries.map(([field]) => field))];

const knownNames = new Map([
  ...entries.flatMap(([field, names]) => names.map((name) => [squeeze(name), field] as const)).toReversed(),
  // As a field of --map, these mean what they do in the tables that name an artist or a painting.
  ...['name', 'nom'].map((name) => [name, 'artist'] as const),
  ...['painting', 'oeuvre', 'tableau'].map((name) => [name, 'id'] as const),
  ...fields.map((field) => [squeeze(field), field] as const),
]);

export function fieldNamed(name: string): string | undefined {
  return knownNames.get(squeeze(name));
}

export function knowsHeading(mapping: Mapping): KnowsHeading {
  const mapped = Object.values(mapping).filter(Boolean).map(squeeze);
  return (cell) => knownNames.has(readHeading(cell).name) || mapped.includes(squeeze(cell));
}
