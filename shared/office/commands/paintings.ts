import { MAX_PARTS } from '../../parts.ts';
import type { Life } from '../../parts.ts';
import { fill, type Language, type Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { anySizeField } from './import.ts';
import { paintingField } from './painting-field.ts';

export const saleStates = {
  announced: { en: 'Announced', fr: 'Annoncé' },
  primary: { en: 'Primary sale', fr: 'Vente primaire' },
  resale: { en: 'Resale', fr: 'Revente' },
};
export type SaleState = keyof typeof saleStates;

export const endsOfLife = {
  sold: { en: 'Sold', fr: 'Vendu' },
  lost: { en: 'Lost', fr: 'Perdu' },
  refunded: { en: 'Refunded', fr: 'Remboursé' },
};

export interface ListedPainting {
  readonly id: string;
  readonly symbol: string;
  readonly import_id: string | null;
  readonly title: string;
  readonly title_fr: string;
  readonly artist: string;
  readonly year: number | null;
  /** Its path on the server. */
  readonly thumbnail: string | null;
  readonly sale: SaleState;
  readonly life: Life;
  readonly parts: number;
  readonly sold: number;
  readonly trades: number;
  readonly issue_price: Amount | null;
  readonly last_price: Amount | null;
  readonly mark: Amount | null;
  readonly halt_reason: string | null;
  /** The offer that is being voted on, or waits to be settled. */
  readonly offer: string | null;
}

export interface ShownPainting extends ListedPainting {
  readonly cover: string | null;
  readonly medium: Text;
  readonly description: Text;
  readonly height_cm: number;
  readonly width_cm: number;
  readonly currency: Amount['curr'];
  /** How many members hold a part. */
  readonly holders: number;
  /** Somebody holds or has reserved a part, so its parts, issue price and currency can no longer be edited. */
  readonly terms_fixed: boolean;
}

/** Set while the whole market is halted. */
interface MarketHalt {
  readonly market_halt_reason: string | null;
}

export interface Added {
  /** Null in a dry run, as is the symbol. */
  readonly painting_id: string | null;
  readonly symbol: string | null;
  readonly title: string;
  readonly artist: string;
  readonly parts: number;
  readonly issue_price: Amount | null;
}

export interface Edited {
  readonly painting_id: string;
  readonly symbol: string;
  readonly changed: boolean;
  readonly notes: readonly Text[];
}

const words = {
  added: {
    en: 'Added {symbol}, {title} by {artist}: {parts}, {price}. It is announced, and not yet for sale.',
    fr: 'Ajouté\u00a0: {symbol}, {title} de {artist}, {parts}, {price}. Il est annoncé, et pas encore en vente.',
  },
  wouldAdd: {
    en: 'Would add {title} by {artist}: {parts}, {price}. It would be announced, and not yet for sale.',
    fr: 'Serait ajouté\u00a0: {title} de {artist}, {parts}, {price}. Il serait annoncé, et pas encore en vente.',
  },
  priced: { en: 'at {price} each', fr: 'à {price} chacune' },
  unpriced: { en: 'with no price yet', fr: 'encore sans prix' },
  unchanged: { en: 'Nothing changes in {symbol}.', fr: 'Rien ne change dans {symbol}.' },
};

function describeAdded({ symbol, title, artist, parts, issue_price }: Added, language: Language): string {
  return fill(symbol ? words.added : words.wouldAdd, {
    symbol: symbol ?? '',
    title,
    artist,
    parts: counted(parts, { en: 'part', fr: 'part' }),
    price: issue_price ? fill(words.priced, { price: shownAmount(issue_price, language) }) : words.unpriced,
  })[language];
}

const sizeHelp = {
  en: 'In centimetres, unless it has a unit: 82 or 32 in.',
  fr: 'En centimètres, sauf autre unité\u00a0: 82 ou 32 pouces.',
};

const title = field.text({ label: { en: 'Title', fr: 'Titre' } });
const artist = field.text({ label: { en: 'Artist', fr: 'Artiste' } });
const height = field.text({ label: { en: 'Height', fr: 'Hauteur' }, help: sizeHelp });
const width = field.text({ label: { en: 'Width', fr: 'Largeur' }, help: sizeHelp });

const paintingFields = {
  title,
  titleFr: field.optional(field.text({ label: { en: 'French title', fr: 'Titre en français' } })),
  artist,
  year: field.optional(field.text({ label: { en: 'Year', fr: 'Année' } })),
  height,
  width,
  medium: field.optional(field.text({ label: { en: 'Medium', fr: 'Technique' } })),
  mediumFr: field.optional(field.text({ label: { en: 'French medium', fr: 'Technique en français' } })),
  description: field.optional(field.paragraph({ label: { en: 'Description', fr: 'Description' } })),
  descriptionFr: field.optional(
    field.paragraph({ label: { en: 'French description', fr: 'Description en français' } }),
  ),
  picture: field.optional(
    field.upload({
      label: { en: 'Picture', fr: 'Image' },
      help: { en: 'A JPEG, PNG or WebP file.', fr: 'Un fichier JPEG, PNG ou WebP.' },
    }),
  ),
  parts: field.optional(
    field.count(
      {
        label: { en: 'Number of parts', fr: 'Nombre de parts' },
        help: { en: 'Without it, the size sets it.', fr: 'À défaut, il découle de la taille.' },
      },
      1,
      MAX_PARTS,
    ),
  ),
  price: field.optional(field.amount({ label: { en: 'Price of a part', fr: 'Prix d’une part' } })),
  currency: field.optional(field.currency()),
};

export const paintingCommands = {
  'paintings list': reading<{ paintings: ListedPainting[]; total: number } & MarketHalt>()({
    title: { en: 'Paintings', fr: 'Tableaux' },
    summary: {
      en: 'List the paintings with their symbols, and how far each sale has gone.',
      fr: 'Les tableaux, avec leur symbole et l’avancement de leur vente.',
    },
    roles: openTo.allStaff,
    fields: {
      words: field.optional(
        field.list({
          positional: true,
          label: { en: 'Words', fr: 'Mots' },
          help: {
            en: 'Only those with these words in their symbol, id, title or artist.',
            fr: 'Seulement ceux dont le symbole, l’identifiant, le titre ou l’artiste contient ces mots.',
          },
        }),
      ),
      sale: field.optional(
        field.choice(
          {
            label: { en: 'Sale', fr: 'Vente' },
            help: { en: 'Only those in this state.', fr: 'Seulement ceux dans cet état.' },
          },
          saleStates,
        ),
      ),
      limit: field.limit(field.MAX_COUNT),
      offset: field.offset,
    },
  }),

  'paintings show': reading<{ painting: ShownPainting } & MarketHalt>()({
    title: { en: 'Painting', fr: 'Tableau' },
    summary: { en: 'Show one painting and its sale.', fr: 'Un tableau et sa vente.' },
    roles: openTo.allStaff,
    fields: { painting: paintingField },
  }),

  'paintings add': changing<Added>()({
    title: { en: 'Add a painting', fr: 'Ajouter un tableau' },
    summary: {
      en: 'Add one painting, announced and not yet for sale.',
      fr: 'Ajouter un tableau, annoncé et pas encore en vente.',
    },
    roles: openTo.operations,
    fields: {
      ...paintingFields,
      id: field.optional(
        field.text({
          label: { en: 'Inventory number', fr: 'Numéro d’inventaire' },
          help: {
            en: 'Your own id for it, which a spreadsheet can name.',
            fr: 'Votre propre identifiant, qu’un tableur peut citer.',
          },
        }),
      ),
      anySize: anySizeField,
    },
    hasDryRun: true,
    says: (added, _done, language) => describeAdded(added, language),
  }),

  'paintings edit': changing<Edited>()({
    title: { en: 'Edit the painting', fr: 'Modifier le tableau' },
    summary: {
      en: 'Correct a painting. An emptied year, medium or description is removed.',
      fr: 'Corriger un tableau. Une année, une technique ou une description laissée vide est supprimée.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      ...paintingFields,
      title: field.optional(title),
      artist: field.optional(artist),
      height: field.optional(height),
      width: field.optional(width),
      titleFr: field.emptiable(paintingFields.titleFr),
      year: field.emptiable(paintingFields.year),
      medium: field.emptiable(paintingFields.medium),
      mediumFr: field.emptiable(paintingFields.mediumFr),
      description: field.emptiable(paintingFields.description),
      descriptionFr: field.emptiable(paintingFields.descriptionFr),
      removePicture: field.flag({ label: { en: 'Remove the picture', fr: 'Retirer l’image' } }),
      anySize: anySizeField,
    },
    hasDryRun: true,
    says: ({ symbol, changed, notes }, _done, language) =>
      [...notes, ...(changed ? [] : [fill(words.unchanged, { symbol })])]
        .map((note) => note[language])
        .join('\n'),
  }),
};
