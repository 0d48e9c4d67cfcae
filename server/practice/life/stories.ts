import { readSettings } from '#server/platform/settings.ts';
import { fill, type Text } from '#shared/text.ts';
import type { PracticeStep } from './step.ts';

/** By invented artist: how their works were made, and what to look for in one. */
const making: Readonly<Record<string, Text>> = {
  'Ysolde Varnemont': {
    en: 'Each colour is a dozen thin washes, and each wash had to dry for days. Look at the edges, where the earlier ones still show: after a minute, the fields seem to come forward from the wall.',
    fr: 'Chaque couleur est faite d’une douzaine de lavis, dont chacun séchait plusieurs jours. Regardez les bords, où les premiers affleurent encore\u00a0: au bout d’une minute, les champs semblent se détacher du mur.',
  },
  'Célestine Aubrume': {
    en: 'She returned to the bank at the same hour until the canvas was full. Close up there are only dots; three steps back, the eye mixes them into colours that were never on her palette.',
    fr: 'Elle revenait sur la berge à la même heure, jusqu’à ce que la toile soit pleine. De près, il n’y a que des points\u00a0; à trois pas, l’œil en tire des couleurs qui n’ont jamais été sur sa palette.',
  },
  'Noé Ciselande': {
    en: 'The shapes were pinned to the studio wall and moved about for weeks before any was glued. He gave the gaps between them as much thought as the shapes themselves.',
    fr: 'Les formes sont restées des semaines épinglées au mur de l’atelier, sans cesse déplacées, avant d’être collées. Il soignait autant les vides qui les séparent que les formes elles-mêmes.',
  },
  'Tamsin Damierre': {
    en: 'It began as a page of a travel notebook, with one square for each colour met on a walk. Read it row by row, like a diary.',
    fr: 'Tout est parti d’une page de carnet de voyage, avec un carré pour chaque couleur rencontrée en chemin. L’œuvre se lit ligne à ligne, comme un journal.',
  },
  'Anselm Quadrivert': {
    en: 'He tried the composition on the floor with painted tiles, turning them one by one, and only then took up a brush. Follow any curve, and see where it is handed on or dropped.',
    fr: 'Il essayait la composition au sol, avec des carreaux peints qu’il tournait un à un, et ne prenait le pinceau qu’ensuite. Suivez une courbe, et voyez où elle se prolonge ou s’interrompt.',
  },
  'Vesna Moirelle': {
    en: 'The width of every stripe was worked out beforehand, on a weaver’s squared paper. The surface is perfectly flat: all the movement is in the eye of whoever walks past.',
    fr: 'La largeur de chaque bande a été calculée d’avance, sur un papier de mise en carte. La surface est parfaitement plane\u00a0: tout le mouvement est dans l’œil de celui qui passe.',
  },
  'Livia Orphéane': {
    en: 'She chose her colours at night, by holding stage filters up to a lamp. No ring is shaded, so whatever glows does so because of its neighbour.',
    fr: 'Elle choisissait ses couleurs la nuit, en tenant des filtres de scène devant une lampe. Aucun anneau n’est modelé\u00a0: ce qui rayonne le doit à son voisin.',
  },
  'Kasper Obliquine': {
    en: 'He first hung the forms from threads, as a cardboard model, and painted them once they balanced. Cover any one with your hand, and the rest seem to tip.',
    fr: 'Il suspendait d’abord les formes à des fils, en maquette de carton, et ne les peignait qu’une fois en équilibre. Cachez-en une de la main, et les autres semblent basculer.',
  },
  'Maren Tourbillac': {
    en: 'Nothing was sketched, and nothing was retouched. The order of the strokes can still be read where they cross, and their speed where the brush ran dry.',
    fr: 'Rien n’a été esquissé, rien n’a été retouché. L’ordre des gestes se lit encore là où ils se croisent, et leur vitesse là où la brosse s’est asséchée.',
  },
  'Ilario Ventomare': {
    en: 'Under the paint lies a chart of small pencilled arrows, the wind of one day at sea. The first ribbon follows it freely, and each later one takes the room that is left.',
    fr: 'Sous la peinture se cache une carte de petites flèches au crayon, le vent d’une journée en mer. Le premier ruban la suit librement, et chacun des suivants prend la place qui reste.',
  },
  'Oren Sumivale': {
    en: 'Ink allows no second thoughts, and this is the one sheet that he kept from a morning’s work. Every grey is the same black, with more or less water.',
    fr: 'L’encre ne permet aucun repentir, et c’est la seule feuille qu’il ait gardée d’une matinée de travail. Tous les gris sont un même noir, plus ou moins étendu d’eau.',
  },
  'Gaspard Ocrelune': {
    en: 'What he had forgotten by nightfall, he left out. The paint is so thick that it took a season to dry, and its ridges cast shadows that shift through the day.',
    fr: 'Ce qu’il avait oublié le soir venu, il l’omettait. La pâte est si épaisse qu’elle a mis une saison à sécher, et ses arêtes portent des ombres qui tournent avec le jour.',
  },
};

const story = {
  en: '{description} {name} made it in {year}, at about {age}.\n\n{making}',
  fr: '{description} {name} a réalisé cette œuvre en {year}, vers l’âge de {age} ans.\n\n{making}',
};

/** Carries each invented work's one sentence on into a story. */
export const sampleStories: PracticeStep = {
  name: 'stories',
  async run(tx) {
    if ((await readSettings(tx)).simulation === null) return;
    const works = await tx.db
      .selectFrom('paintings')
      .innerJoin('artists', 'artists.id', 'artist_id')
      .select(['paintings.id', 'description_en', 'description_fr', 'year', 'name', 'birth_year'])
      // An operator's own paintings have a key.
      .where('paintings.import_key', 'is', null)
      .execute();
    for (const { id, description_en, description_fr, year, name, birth_year } of works) {
      const made = making[name];
      if (!made || year === null || birth_year === null) continue;
      const description = { en: description_en, fr: description_fr };
      const { en, fr } = fill(story, {
        description,
        name,
        year: String(year),
        age: year - birth_year,
        making: made,
      });
      await tx.db
        .updateTable('paintings')
        .set({ description_en: en, description_fr: fr })
        .where('id', '=', id)
        .execute();
    }
  },
};
