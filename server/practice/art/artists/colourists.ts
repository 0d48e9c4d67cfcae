import type { PracticeArtist } from '../types.ts';
import { media } from './media.ts';

export const colourists: readonly PracticeArtist[] = [
  {
    name: 'Ysolde Varnemont',
    birthYear: 1921,
    deathYear: 1998,
    style: 'colour-field',
    biography: {
      en: 'Varnemont thinned her oils until they soaked into the linen, then floated two or three colours one above the other. She asked for her canvases to be hung low, in dim light. This artist is invented for practice.',
      fr: 'Varnemont diluait ses huiles jusqu’à en imprégner le lin, puis y faisait flotter deux ou trois couleurs superposées. Elle demandait que ses toiles soient accrochées bas, dans la pénombre. Cette artiste a été inventée pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Embers', fr: 'Braises' },
        description: {
          en: 'Vermilion and orange smoulder on a wine-dark ground.',
          fr: 'Le vermillon et l’orange couvent sur un fond lie-de-vin.',
        },
        medium: media.linen,
        year: 1958,
        widthMm: 640,
        heightMm: 810,
        seed: 1200,
      },
      {
        title: { en: 'Night Crossing', fr: 'Traversée de nuit' },
        description: {
          en: 'A pale seam parts a field of ultramarine from a deep sea green.',
          fr: 'Une lisière pâle sépare un champ d’outremer d’un profond vert de mer.',
        },
        medium: media.linen,
        year: 1963,
        widthMm: 700,
        heightMm: 760,
        seed: 1201,
      },
      {
        title: { en: 'Saffron and Rose', fr: 'Safran et rose' },
        description: {
          en: 'Bands of rose and white float on a broad saffron light.',
          fr: 'Des bandes de rose et de blanc flottent sur une ample lumière safran.',
        },
        medium: media.linen,
        year: 1955,
        widthMm: 560,
        heightMm: 780,
        seed: 1202,
      },
      {
        title: { en: 'Vespers', fr: 'Vêpres' },
        description: {
          en: 'The last copper glow of the day, held under a weight of plum.',
          fr: 'La dernière lueur cuivrée du jour, retenue sous une masse prune.',
        },
        medium: media.linen,
        year: 1971,
        widthMm: 880,
        heightMm: 680,
        seed: 1203,
      },
    ],
  },
  {
    name: 'Célestine Aubrume',
    birthYear: 1889,
    deathYear: 1967,
    style: 'pointillist',
    biography: {
      en: 'Aubrume painted the same stretch of water for forty years, in separate touches of unmixed colour. Year by year the shore dropped away, until only the light was left. This artist is invented for practice.',
      fr: 'Aubrume a peint quarante ans durant la même étendue d’eau, par touches séparées de couleur pure. D’année en année la rive s’est effacée, jusqu’à ne laisser que la lumière. Cette artiste a été inventée pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Sun in the Haze', fr: 'Soleil dans la brume' },
        description: {
          en: 'A peach-coloured sun rises through lilac mist and scatters on the water.',
          fr: 'Un soleil pêche se lève dans une brume lilas et s’éparpille sur l’eau.',
        },
        medium: media.oil,
        year: 1924,
        widthMm: 610,
        heightMm: 460,
        seed: 6000,
      },
      {
        title: { en: 'Moon on the Estuary', fr: 'Lune sur l’estuaire' },
        description: {
          en: 'A high moon lays a silver path across the blue.',
          fr: 'Haute dans le ciel, la lune trace un chemin d’argent sur le bleu.',
        },
        medium: media.oil,
        year: 1931,
        widthMm: 380,
        heightMm: 500,
        seed: 6001,
      },
      {
        title: { en: 'Last Light', fr: 'Dernières lueurs' },
        description: {
          en: 'The horizon burns orange between a violet sky and its reflection.',
          fr: 'L’horizon s’embrase d’orange entre un ciel violet et son reflet.',
        },
        medium: media.oil,
        year: 1946,
        widthMm: 730,
        heightMm: 400,
        seed: 6002,
      },
    ],
  },
  {
    name: 'Noé Ciselande',
    birthYear: 1926,
    deathYear: 2011,
    style: 'cut-out',
    biography: {
      en: 'Ciselande brushed sheets of paper with gouache and cut into them without a drawing. His shapes come from the seaweed that he gathered at low tide. This artist is invented for practice.',
      fr: 'Ciselande couvrait ses feuilles de gouache, puis y taillait sans dessin préalable. Ses formes viennent des algues qu’il ramassait à marée basse. Cet artiste a été inventé pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Blue Frond', fr: 'Fronde bleue' },
        description: {
          en: 'One ultramarine frond opens beside an orange sun.',
          fr: 'Une fronde outremer s’ouvre près d’un soleil orange.',
        },
        medium: media.gouache,
        year: 1961,
        widthMm: 420,
        heightMm: 580,
        seed: 7200,
      },
      {
        title: { en: 'Low Tide Herbarium', fr: 'Herbier de marée basse' },
        description: {
          en: 'Six seaweeds, each laid on its own sheet of colour.',
          fr: 'Six algues, chacune couchée sur sa feuille de couleur.',
        },
        medium: media.gouache,
        year: 1967,
        widthMm: 780,
        heightMm: 620,
        seed: 7201,
      },
      {
        title: { en: 'Lagoon', fr: 'Lagon' },
        description: {
          en: 'White, coral and yellow weeds sway on three deep blues.',
          fr: 'Des algues blanches, corail et jaunes ondulent sur trois bleus profonds.',
        },
        medium: media.gouache,
        year: 1979,
        widthMm: 840,
        heightMm: 420,
        seed: 7202,
      },
    ],
  },
  {
    name: 'Tamsin Damierre',
    birthYear: 1964,
    deathYear: null,
    style: 'patchwork',
    biography: {
      en: 'Damierre travels with a pocket box of watercolours and records each place as a grid of its colours. Roofs and domes appear only where a square asks for one. This artist is invented for practice.',
      fr: 'Damierre voyage avec une boîte d’aquarelle de poche et note chaque lieu sous la forme d’un damier de couleurs. Toits et coupoles n’apparaissent que là où une case les réclame. Cette artiste a été inventée pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Town of Ochre', fr: 'Ville d’ocre' },
        description: {
          en: 'Roofs and domes emerge from squares of sand, rose and turquoise.',
          fr: 'Toits et coupoles émergent de carrés sable, roses et turquoise.',
        },
        medium: media.water,
        year: 1998,
        widthMm: 320,
        heightMm: 240,
        seed: 13200,
      },
      {
        title: { en: 'Orchard in Flower', fr: 'Verger en fleurs' },
        description: {
          en: 'Dark greens brighten, square by square, towards a heart of blossom.',
          fr: 'Les verts sombres s’éclairent, de case en case, vers un cœur fleuri.',
        },
        medium: media.water,
        year: 2006,
        widthMm: 280,
        heightMm: 280,
        seed: 13201,
      },
      {
        title: { en: 'Lit Windows', fr: 'Fenêtres éclairées' },
        description: {
          en: 'A blue town at night, where a few houses are still awake.',
          fr: 'Une ville bleue, la nuit, où quelques maisons veillent encore.',
        },
        medium: media.water,
        year: 2018,
        widthMm: 220,
        heightMm: 300,
        seed: 13202,
      },
    ],
  },
];
