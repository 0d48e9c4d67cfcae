// What the practice market's dossiers say. Only the cities exist: every other name says that it is a sample.

export const cities = ['Paris', 'Amsterdam', 'Luxembourg', 'Milan', 'Zurich', 'Bordeaux', 'Madrid', 'Berlin'];
export const dealers = ['Galerie du Spécimen', 'Galerie de l’Exemple', 'Sample & Dummy Fine Art'];
export const collections = ['Collection Ada Example', 'Collection Sam Specimen', 'Fondation Lorem-Ipsum'];
export const issuer = 'Cimaise Practice';
export const salon = 'Salon des Spécimens';
export const museums = ['Musée de l’Exemple', 'Kunsthalle Placeholder', 'Palazzo Lorem-Ipsum'];
export const books = [
  'A. Example, Painters Who Never Were',
  'S. Spécimen, L’Abstraction inventée',
  'Cahiers de l’Exemple',
];
export const examiners = ['Atelier Spécimen', 'Placeholder Conservation Studio'];
export const custodians = ['Réserves de l’Exemple', 'Placeholder Art Storage'];
export const insurers = ['Spécimen Assurances', 'Placeholder Art Mutual'];
export const appraisers = ['Cabinet Spécimen', 'Example & Sample Appraisers', 'Lorem-Ipsum Expertises'];

export const fromArtist = { en: 'Bought from the artist.', fr: 'Acheté à l’artiste.' };
export const onConsignment = { en: 'On consignment from the artist.', fr: 'En dépôt, confié par l’artiste.' };
export const correctionReason = 'Archives Spécimen, n° 12.';
export const acquisitions = [
  {
    en: 'Bought from the gallery, then by descent.',
    fr: 'Acheté à la galerie, puis transmis par succession.',
  },
  { en: 'Bought at auction.', fr: 'Acheté aux enchères.' },
  { en: 'Bought in a private sale.', fr: 'Acheté de gré à gré.' },
];
export const forCoOwners = { en: 'Bought to be offered in parts.', fr: 'Acheté pour être proposé en parts.' };
export const freeOfClaims = {
  en: 'Holds the title for the co-owners, free of any claim.',
  fr: 'Détient le titre pour les copropriétaires, libre de tout droit.',
};
export const firstShown = { en: 'Its first public showing.', fr: 'Première présentation au public.' };
export const exhibitions = [
  {
    en: '“Colour as Subject”, a group exhibition.',
    fr: '«\u00a0La couleur pour sujet\u00a0», exposition collective.',
  },
  { en: 'The artist’s retrospective.', fr: 'Rétrospective de l’artiste.' },
  { en: '“Order and Chance”, on loan.', fr: '«\u00a0L’ordre et le hasard\u00a0», en prêt.' },
];
export const findings = [
  {
    en: 'Very good. The paint is stable, and no retouching shows under ultraviolet light.',
    fr: 'Très bon état. La couche picturale est stable, sans repeint visible sous ultraviolets.',
  },
  {
    en: 'Good. Light wear along the lower edge, under the frame.',
    fr: 'Bon état. Légère usure du bord inférieur, sous le cadre.',
  },
  {
    en: 'Good. Fine cracks in the thickest paint, unchanged since the last report.',
    fr: 'Bon état. Fines craquelures dans les empâtements, sans évolution depuis le dernier constat.',
  },
];
export const storage = {
  en: 'Kept in its crate, at 20\u00a0°C and 50% humidity.',
  fr: 'Conservé en caisse, à 20\u00a0°C et 50\u00a0% d’humidité.',
};
export const cover = { en: 'All risks, nail to nail.', fr: 'Tous risques, de clou à clou.' };
export const methods = [
  { en: 'Comparable sales at auction', fr: 'Ventes comparables aux enchères' },
  { en: 'Comparable sales, after inspection', fr: 'Ventes comparables, après examen' },
];

export const documents = {
  condition: {
    title: { en: 'Condition report', fr: 'Constat d’état' },
    purpose: {
      en: 'A condition report says who examined the work, when, and what they found.',
      fr: 'Il indique qui a examiné l’œuvre, à quelle date, et ce qui a été constaté.',
    },
  },
  insurance: {
    title: { en: 'Certificate of insurance', fr: 'Attestation d’assurance' },
    purpose: {
      en: 'A certificate of insurance names the insurer, the risks, the sum and the period of cover.',
      fr: 'Elle précise l’assureur, les risques, la valeur assurée et la période couverte.',
    },
  },
  deed: {
    title: { en: 'Title deed', fr: 'Acte de propriété' },
    purpose: {
      en: 'A title deed records from whom the work was bought, and who holds it for its co-owners.',
      fr: 'Il établit à qui l’œuvre a été achetée, et qui la détient pour ses copropriétaires.',
    },
  },
};
