const frenchNames: Readonly<Record<string, string>> = {
  id: 'identifiant',
  import_key: 'identifiant',
  title: 'titre',
  title_en: 'titre anglais',
  title_fr: 'titre français',
  artist: 'artiste',
  year: 'année',
  medium: 'technique',
  medium_en: 'technique en anglais',
  medium_fr: 'technique en français',
  description_en: 'description anglaise',
  description_fr: 'description française',
  width: 'largeur',
  height: 'hauteur',
  unit: 'unité',
  total_parts: 'nombre de parts',
  price: 'prix',
  issue_price: 'prix d’émission',
  currency: 'devise',
  cover: 'image',
  value: 'valeur',
  file: 'fichier',
  language: 'langue',
  entry: 'rubrique',
  who: 'qui',
  until: 'fin',
  city: 'ville',
  details: 'précisions',
  sum: 'valeur assurée',
  appraiser: 'expert',
  method: 'méthode',
  biography: 'biographie',
  birth_year: 'année de naissance',
  death_year: 'année de décès',
  price_per_cm2: 'prix au cm²',
  record_price: 'prix record',
  turnover: 'produit des ventes',
};

/** A field of a table, or a column of a painting. The others, such as `date`, keep their name. */
export const fieldInFrench = (field: string): string => frenchNames[field] ?? field;

/** `title_fr` is the French title. */
export const fieldInEnglish = (field: string): string =>
  field
    .replace(/(.+)_en$/, 'English $1')
    .replace(/(.+)_fr$/, 'French $1')
    .replace(/^cover$/, 'picture')
    .replaceAll('_', ' ');
