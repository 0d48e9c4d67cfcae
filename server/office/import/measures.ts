import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import { readLength, unitNamed, type Unit } from '#server/platform/spreadsheets/values.ts';
import type { DecimalMark } from '#shared/money/decimal.ts';
import { fold } from '#shared/text.ts';

export interface Size {
  readonly widthUm: number;
  readonly heightUm: number;
}

/** One of the sizes in a cell such as `image: 8 x 10 in. (20.3 x 25.4 cm); framed: 16 x 20 in.`, folded. */
export interface Measure {
  readonly figures: string;
  /** The words before and after it, which say what was measured. */
  caption: string;
  /** The figures in brackets after it, which should be the same size in another unit. */
  conversion?: string;
}

const HEIGHT = 'height|high|hauteur|haut|hoogte|h';
const WIDTH = 'width|wide|largeur|larg|breedte|w|l';
const SIDE = `${HEIGHT}|${WIDTH}`;
/** `H x W` or `largeur × hauteur` in a folded text. Its one group is the side that comes first. */
export const SIDES_NAMED = new RegExp(`(?<![a-z])(${SIDE})\\.? ?[x×*] ?(?:${SIDE})(?![a-z])`);
const LABEL = new RegExp(`\\(?(?<![a-z])(${SIDE})(?![a-z])[ .:)]*`, 'g');
const isWidth = (label: string | undefined): boolean => WIDTH.split('|').includes(label ?? '');

/** An `x` may follow a word without a space: `82cmx61cm`. */
const WORD_END = '(?![a-wyz])';
const NUMBER = String.raw`\d+(?:[.,]\d+| \d{3}(?![\d/]))*(?:(?:[ -]+\d+)?/\d+)?`;
const FEET = `(?:(?:ft|feet|foot|pieds?)${WORD_END}\\.?|'(?!'))`;
/** Includes unsupported units, so that they are refused and not overlooked. */
const UNIT = `(?:(?:[mcdk]?m|(?:milli|centi)?met(?:er|re)s?|inch(?:es)?|ins?|pouces?|po|px|yds?)${WORD_END}\\.?|"|'')`;
const FIGURES = `${NUMBER}(?: ?${FEET}(?:[ -]*${NUMBER})?)?`;
const LABEL_AFTER = `(?: ?\\(?(?:${SIDE})${WORD_END}(?! ?[x×*] ?[a-z])\\)?)?`;
const LENGTH = `(?:(?:${SIDE})[ .:]*)?${FIGURES}${LABEL_AFTER}(?: ?${UNIT})?${LABEL_AFTER}`;
const DEPTH = '(?:depth|profondeur|prof|epaisseur|ep|diepte|[dpe])[ .:]*';
const TIMES = String.raw`(?<!p)x|[×*]|\b(?:by|par|sur)\b`;
const MEASURE = new RegExp(`(?<![a-z\\d/]|\\d[.,])${LENGTH}(?: ?(?:${TIMES}) ?(?:${DEPTH})?${LENGTH})+`, 'g');

const NAMED_LENGTH = `(?<![a-z])(?:${SIDE})[ .:]+${FIGURES}(?: ?${UNIT})?`;
/** `H. 82 cm ; L. 61 cm ; P. 3 cm`. What follows the depth speaks of all three. */
const SIDES_APART = new RegExp(
  `(${NAMED_LENGTH})[;,\\n ]+(${NAMED_LENGTH})(?:[;,\\n ]+${DEPTH}${FIGURES}(?: ?${UNIT})?)?`,
  'g',
);
/** `Hauteur en cm 82` */
const UNIT_FIRST = new RegExp(`(?<![a-z])(${SIDE})[ .]+en (${UNIT})[ :]+(${NUMBER})`, 'g');
/** Each side of `82 H ; 61 L` */
const SIDE_LAST = new RegExp(`(?<=^|; ?)(${NUMBER}(?: ?${UNIT})?) (${SIDE})(?= ?(?:[;(]|$))`, 'g');
/** `Hauteur avec cadre : 1,02 m ;`, which the Louvre puts between a work's height and its width. */
const SIDE_WITH_FRAME = new RegExp(`(?<=; ?)(?:${SIDE})[ .]+avec [a-z]+[ :]+${NUMBER}(?: ?${UNIT})? ?;`, 'g');
/** The line break after a caption that stands above its figures. */
const UNDER_CAPTION = /(?<=^[^\d\n]+)\n(?=\d)/gm;
/** The brackets of `30 in. (76.2 cm) x 40 in. (101.6 cm)` */
const CONVERTED_SIDE = new RegExp(` ?\\(${FIGURES} ?${UNIT}\\)`, 'g');
/** Of the text between two measures, what still speaks of the first: its brackets, and all up to a comma. */
const AFTERWORD = /^(?:[ .)\]]|\([^()]*\))*(?:[^,:()]*,)?/;
const MAX_CHARACTERS = 1000;

function measuresOfClause(clause: string): Measure[] {
  const measures: Measure[] = [];
  let end = 0;
  for (const { 0: figures, index } of clause.matchAll(MEASURE)) {
    const [last, between] = [measures.at(-1), clause.slice(end, index)];
    end = index + figures.length;
    if (last && /^[ .]*[([] ?$/.test(between)) {
      last.conversion = figures;
      continue;
    }
    const afterword = last ? (AFTERWORD.exec(between)?.[0] ?? '') : '';
    if (last) last.caption += ` ${afterword}`;
    measures.push({ figures, caption: between.slice(afterword.length) });
  }
  const last = measures.at(-1);
  if (last) last.caption += ` ${clause.slice(end)}`;
  return measures;
}

export function findMeasures(text: string): Measure[] {
  return text
    .slice(0, MAX_CHARACTERS)
    .replaceAll(/[¼-¾⅛-⅞]/g, ' $&')
    .replaceAll(/:\s+/g, ': ')
    .split('\n')
    .map(fold)
    .join('\n')
    .replaceAll(UNDER_CAPTION, ': ')
    .replaceAll(CONVERTED_SIDE, '')
    .replaceAll(UNIT_FIRST, '$1 $3 $2')
    .replaceAll(SIDE_LAST, '$2 $1')
    .replaceAll(SIDE_WITH_FRAME, '')
    .replaceAll(SIDES_APART, '$1 x $2')
    .split(/[\n;|]/)
    .flatMap(measuresOfClause);
}

/** What a column says of the sizes in it. */
export interface SizeColumn {
  readonly heading: string;
  readonly unit?: Unit | undefined;
  readonly mark?: DecimalMark | undefined;
}

/** Height first, as museums write it, unless the cell or the heading names the sides. Leaves out a depth. */
export function readMeasure({ figures, caption }: Measure, { heading, unit, mark }: SizeColumn): Size {
  const sides = figures.split(new RegExp(TIMES)).map((side) => ({
    label: side.matchAll(LABEL).next().value?.[1],
    length: side.replaceAll(LABEL, '').trim(),
  }));
  const [one, two, three] = sides;
  if (!one || !two || sides.length > 3)
    throw new BadValue({
      en: 'is not a size such as 82 x 61 cm.',
      fr: 'n’est pas une taille comme 82 x 61 cm.',
    });
  if (/^[2-9]$/.test(one.length) && Number.parseFloat(three?.length ?? '') > Number(one.length))
    throw new BadValue({
      en: 'starts with a depth or a number of panels. Give the whole height and width first.',
      fr: 'commence par une profondeur ou un nombre de panneaux. Donnez d’abord la hauteur et la largeur de l’ensemble.',
    });
  const shared = unitNamed(/\D*$/.exec(sides.at(-1)?.length ?? '')?.[0] ?? '') ?? unit;
  const [a, b] = [readLength(one.length, shared, mark), readLength(two.length, shared, mark)];
  if (one.label && two.label && isWidth(one.label) === isWidth(two.label))
    throw new BadValue({ en: 'names the same side twice.', fr: 'nomme deux fois le même côté.' });
  const widthFirst =
    two.label && !one.label
      ? !isWidth(two.label)
      : isWidth(one.label ?? SIDES_NAMED.exec(`${caption} ${fold(heading)}`)?.[1]);
  return widthFirst ? { widthUm: a, heightUm: b } : { widthUm: b, heightUm: a };
}
