import type { PracticeArtist } from '../types.ts';
import { media } from './media.ts';

export const gesturalists: readonly PracticeArtist[] = [
  {
    name: 'Maren Tourbillac',
    birthYear: 1947,
    deathYear: null,
    style: 'gestural',
    biography: {
      en: 'Tourbillac paints on the floor, with house-painters’ brushes and the reach of her whole arm. A canvas is finished in one sitting or scraped down. This artist is invented for practice.',
      fr: 'Tourbillac peint au sol, à la brosse de bâtiment et de toute l’ampleur du bras. Une toile est achevée en une séance, ou raclée. Cette artiste a été inventée pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Scaffold', fr: 'Échafaudage' },
        description: {
          en: 'Black beams collide over a flash of red.',
          fr: 'Des poutres noires s’entrechoquent sur un éclat de rouge.',
        },
        medium: media.oil,
        year: 1984,
        widthMm: 900,
        heightMm: 680,
        seed: 3600,
      },
      {
        title: { en: 'Garden after Rain', fr: 'Jardin après l’averse' },
        description: {
          en: 'A thicket of cobalt, green and yellow strokes, still dripping.',
          fr: 'Un fourré de touches cobalt, vertes et jaunes, encore ruisselant.',
        },
        medium: media.oil,
        year: 1996,
        widthMm: 850,
        heightMm: 700,
        seed: 3601,
      },
      {
        title: { en: 'Peonies, Furious', fr: 'Pivoines en colère' },
        description: {
          en: 'Crimson and pink whirl out of a charcoal ground.',
          fr: 'Le carmin et le rose tourbillonnent sur un fond anthracite.',
        },
        medium: media.oil,
        year: 2009,
        widthMm: 620,
        heightMm: 760,
        seed: 3602,
      },
    ],
  },
  {
    name: 'Ilario Ventomare',
    birthYear: 1978,
    deathYear: null,
    style: 'flow',
    biography: {
      en: 'Ventomare learned to read wind charts on his family’s boat. He lays ribbons of colour side by side along one unseen current, and never lets two of them cross. This artist is invented for practice.',
      fr: 'Ventomare a appris à lire les cartes des vents sur le bateau familial. Il couche ses rubans de couleur côte à côte, au fil d’un courant invisible, sans jamais les laisser se croiser. Cet artiste a été inventé pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Mistral', fr: 'Mistral' },
        description: {
          en: 'Blue ribbons, and a few of coral, stream across bare canvas.',
          fr: 'Des rubans bleus, et quelques-uns de corail, filent sur la toile nue.',
        },
        medium: media.acrylic,
        year: 2014,
        widthMm: 880,
        heightMm: 560,
        seed: 4800,
      },
      {
        title: { en: 'Gold Current', fr: 'Courant d’or' },
        description: {
          en: 'Threads of gold and ivory wind through dark water.',
          fr: 'Des fils d’or et d’ivoire serpentent dans une eau sombre.',
        },
        medium: media.acrylic,
        year: 2017,
        widthMm: 560,
        heightMm: 800,
        seed: 4801,
      },
      {
        title: { en: 'Sirocco', fr: 'Sirocco' },
        description: {
          en: 'Broad bands of rust, sand and plum bend in a hot wind.',
          fr: 'De larges bandes rouille, sable et prune ploient sous un vent brûlant.',
        },
        medium: media.acrylic,
        year: 2019,
        widthMm: 720,
        heightMm: 720,
        seed: 4802,
      },
      {
        title: { en: 'Eddy', fr: 'Remous' },
        description: {
          en: 'Greens and sea foam circle a still centre.',
          fr: 'Les verts et l’écume tournent autour d’un centre immobile.',
        },
        medium: media.acrylic,
        year: 2022,
        widthMm: 660,
        heightMm: 520,
        seed: 4803,
      },
    ],
  },
  {
    name: 'Oren Sumivale',
    birthYear: 1953,
    deathYear: null,
    style: 'ink-wash',
    biography: {
      en: 'Sumivale grinds his ink each morning and uses it up by noon. He leaves most of the sheet bare, and allows himself one touch of red. This artist is invented for practice.',
      fr: 'Sumivale broie son encre chaque matin et l’épuise avant midi. Il laisse nue la plus grande part de la feuille et ne s’accorde qu’une touche de rouge. Cet artiste a été inventé pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Ridges in Mist', fr: 'Crêtes dans la brume' },
        description: {
          en: 'Range after range fades into the paper under a red sun.',
          fr: 'Les crêtes se fondent l’une après l’autre dans le papier, sous un soleil rouge.',
        },
        medium: media.ink,
        year: 1992,
        widthMm: 860,
        heightMm: 480,
        seed: 9600,
      },
      {
        title: { en: 'One Breath', fr: 'D’un seul souffle' },
        description: {
          en: 'A circle made in one stroke, left open where the brush ran dry.',
          fr: 'Un cercle tracé d’un seul geste, resté ouvert là où l’encre a manqué.',
        },
        medium: media.ink,
        year: 2003,
        widthMm: 440,
        heightMm: 440,
        seed: 9601,
      },
      {
        title: { en: 'Reeds', fr: 'Roseaux' },
        description: {
          en: 'Reeds lean in the wind, the near ones black, the far ones barely there.',
          fr: 'Des roseaux penchent sous le vent, noirs au premier plan, à peine visibles au loin.',
        },
        medium: media.ink,
        year: 2015,
        widthMm: 340,
        heightMm: 640,
        seed: 9602,
      },
    ],
  },
  {
    name: 'Gaspard Ocrelune',
    birthYear: 1914,
    deathYear: 1986,
    style: 'impasto',
    biography: {
      en: 'Ocrelune looked at a landscape for a day and painted it from memory that night. He used only a knife, laying sky and land in slabs like a mason. This artist is invented for practice.',
      fr: 'Ocrelune regardait un paysage tout un jour et le peignait de mémoire la nuit venue. Il ne travaillait qu’au couteau, maçonnant le ciel et la terre par larges plaques. Cet artiste a été inventé pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Wheat before the Storm', fr: 'Blés avant l’orage' },
        description: {
          en: 'Yellow fields hold the light under a slate sky.',
          fr: 'Les champs jaunes retiennent la lumière sous un ciel d’ardoise.',
        },
        medium: media.knife,
        year: 1952,
        widthMm: 810,
        heightMm: 540,
        seed: 10800,
      },
      {
        title: { en: 'Grey Harbour', fr: 'Port gris' },
        description: {
          en: 'Pearl sky, green water and a few red hulls on the horizon.',
          fr: 'Un ciel de perle, une eau verte et quelques coques rouges à l’horizon.',
        },
        medium: media.knife,
        year: 1957,
        widthMm: 650,
        heightMm: 500,
        seed: 10801,
      },
      {
        title: { en: 'Red Sky, South', fr: 'Ciel rouge, Midi' },
        description: {
          en: 'A scarlet sky presses down on violet ground.',
          fr: 'Un ciel écarlate pèse sur une terre violette.',
        },
        medium: media.knife,
        year: 1964,
        widthMm: 460,
        heightMm: 550,
        seed: 10802,
      },
      {
        title: { en: 'Salt Marsh', fr: 'Marais salants' },
        description: {
          en: 'Pink and white salt pans under a clear blue morning.',
          fr: 'Des bassins roses et blancs sous le bleu d’un matin clair.',
        },
        medium: media.knife,
        year: 1973,
        widthMm: 350,
        heightMm: 240,
        seed: 10803,
      },
    ],
  },
];
