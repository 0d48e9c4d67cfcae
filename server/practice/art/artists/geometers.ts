import type { PracticeArtist } from '../types.ts';
import { media } from './media.ts';

export const geometers: readonly PracticeArtist[] = [
  {
    name: 'Anselm Quadrivert',
    birthYear: 1932,
    deathYear: 2014,
    style: 'hard-edge',
    biography: {
      en: 'A tile maker before he was a painter, Quadrivert kept to the square, the compass and five or six colours at a time. Each picture is a grid in which arcs meet or just miss. This artist is invented for practice.',
      fr: 'Carreleur avant d’être peintre, Quadrivert s’en est tenu au carré, au compas et à cinq ou six couleurs à la fois. Chaque tableau est une grille où les arcs se rejoignent ou se manquent de peu. Cet artiste a été inventé pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Sixteen Rooms', fr: 'Seize pièces' },
        description: {
          en: 'Arcs and diagonals in red, blue and ochre furnish a grid of four by four.',
          fr: 'Arcs et diagonales rouges, bleus et ocre meublent une grille de quatre sur quatre.',
        },
        medium: media.panel,
        year: 1968,
        widthMm: 600,
        heightMm: 600,
        seed: 2400,
      },
      {
        title: { en: 'Arcades at Noon', fr: 'Arcades à midi' },
        description: {
          en: 'Terracotta arches and their shadows, in three storeys.',
          fr: 'Des arches de terre cuite et leurs ombres, sur trois étages.',
        },
        medium: media.panel,
        year: 1974,
        widthMm: 750,
        heightMm: 450,
        seed: 2401,
      },
      {
        title: { en: 'Winter Garden', fr: 'Jardin d’hiver' },
        description: {
          en: 'Leaves drawn with a compass, in greens warmed by a little pink.',
          fr: 'Des feuilles tracées au compas, dans des verts réchauffés d’un peu de rose.',
        },
        medium: media.panel,
        year: 1981,
        widthMm: 480,
        heightMm: 720,
        seed: 2402,
      },
      {
        title: { en: 'Phases', fr: 'Lunaisons' },
        description: {
          en: 'Whole and half moons in gold and ivory on midnight blue.',
          fr: 'Lunes et demi-lunes d’or et d’ivoire sur bleu nuit.',
        },
        medium: media.panel,
        year: 1989,
        widthMm: 400,
        heightMm: 300,
        seed: 2403,
      },
    ],
  },
  {
    name: 'Vesna Moirelle',
    birthYear: 1939,
    deathYear: null,
    style: 'op-art',
    biography: {
      en: 'Moirelle trained as a weaver and still thinks in threads. By swelling and narrowing a stripe she makes a flat panel fold, bulge and shimmer. This artist is invented for practice.',
      fr: 'Tisserande de formation, Moirelle pense toujours en fils. En épaississant puis en amincissant une rayure, elle fait plisser, bomber et vibrer un panneau parfaitement plat. Cette artiste a été inventée pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Swell', fr: 'Houle' },
        description: {
          en: 'Black and white waves tighten as they fall.',
          fr: 'Des ondes noires et blanches se resserrent dans leur chute.',
        },
        medium: media.panel,
        year: 1966,
        widthMm: 620,
        heightMm: 620,
        seed: 8400,
      },
      {
        title: { en: 'Silk', fr: 'Soie' },
        description: {
          en: 'Ribbons of coral, turquoise and lilac twist like a hanging cloth.',
          fr: 'Des rubans corail, turquoise et lilas se vrillent comme une étoffe suspendue.',
        },
        medium: media.panel,
        year: 1977,
        widthMm: 820,
        heightMm: 540,
        seed: 8401,
      },
      {
        title: { en: 'Red Lens', fr: 'Lentille rouge' },
        description: {
          en: 'A sphere rises out of nothing but red and blue stripes.',
          fr: 'Une sphère surgit de simples rayures rouges et bleues.',
        },
        medium: media.panel,
        year: 1985,
        widthMm: 500,
        heightMm: 640,
        seed: 8402,
      },
    ],
  },
  {
    name: 'Livia Orphéane',
    birthYear: 1893,
    deathYear: 1975,
    style: 'orphist',
    biography: {
      en: 'Orphéane designed stage lighting before she took up painting. She split the halo of a lamp into rings and set each colour against the one that makes it sing. This artist is invented for practice.',
      fr: 'Orphéane a réglé des éclairages de théâtre avant de venir à la peinture. Elle décomposait en anneaux le halo d’une lampe et opposait chaque couleur à celle qui la fait le mieux chanter. Cette artiste a été inventée pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Great Disc', fr: 'Grand disque' },
        description: {
          en: 'One wheel of quartered rings turns through the whole spectrum.',
          fr: 'Une roue d’anneaux coupés en quartiers parcourt tout le spectre.',
        },
        medium: media.oil,
        year: 1926,
        widthMm: 700,
        heightMm: 700,
        seed: 12000,
      },
      {
        title: { en: 'Boulevard Lamps', fr: 'Lampes du boulevard' },
        description: {
          en: 'Amber halos overlap in the blue of the evening.',
          fr: 'Des halos d’ambre se chevauchent dans le bleu du soir.',
        },
        medium: media.oil,
        year: 1932,
        widthMm: 890,
        heightMm: 560,
        seed: 12001,
      },
      {
        title: { en: 'Waltz', fr: 'Valse' },
        description: {
          en: 'Three discs in rose, green and grey turn about one line.',
          fr: 'Trois disques de rose, de vert et de gris tournent autour d’une même ligne.',
        },
        medium: media.oil,
        year: 1938,
        widthMm: 450,
        heightMm: 750,
        seed: 12002,
      },
    ],
  },
  {
    name: 'Kasper Obliquine',
    birthYear: 1898,
    deathYear: 1961,
    style: 'constructivist',
    biography: {
      en: 'Obliquine drew bridges that were never built. In his paintings their beams, discs and cables float free, balanced along a diagonal. This artist is invented for practice.',
      fr: 'Obliquine a dessiné des ponts qui n’ont jamais été construits. Dans ses tableaux, leurs poutres, leurs disques et leurs câbles flottent librement, en équilibre sur une diagonale. Cet artiste a été inventé pour le marché d’entraînement.',
    },
    paintings: [
      {
        title: { en: 'Ascent with Red Disc', fr: 'Ascension au disque rouge' },
        description: {
          en: 'Black beams climb across a red disc.',
          fr: 'Des poutres noires s’élèvent devant un disque rouge.',
        },
        medium: media.tempera,
        year: 1923,
        widthMm: 490,
        heightMm: 660,
        seed: 14400,
      },
      {
        title: { en: 'Bridge for No River', fr: 'Pont sans rivière' },
        description: {
          en: 'Blue and ochre girders span an empty ground.',
          fr: 'Des poutrelles bleues et ocre enjambent un fond vide.',
        },
        medium: media.tempera,
        year: 1929,
        widthMm: 760,
        heightMm: 520,
        seed: 14401,
      },
      {
        title: { en: 'Night Signal', fr: 'Signal de nuit' },
        description: {
          en: 'White and red bars cross a golden disc in the dark.',
          fr: 'Des barres blanches et rouges traversent un disque d’or dans le noir.',
        },
        medium: media.tempera,
        year: 1936,
        widthMm: 540,
        heightMm: 540,
        seed: 14402,
      },
    ],
  },
];
