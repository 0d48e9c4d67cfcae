import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import { findMeasures, readMeasure, type Measure, type Size, type SizeColumn } from './measures.ts';

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`);

const WITHOUT =
  /\b(?:un-? ?(?:framed|mounted|matted|gerahmt)|(?:without|excluding|not including|sans|hors|non|ohne|zonder|senza|sin) (?:the |le )?\w+)/g;
const SURROUND = anyOf(
  'frame[ds]?|framing|cadre|encadre\\w*|mats?|matte|matted|matting|mount(?!ed on)\\w*|passe-partout|marie-louise|montage|monture|knobs?|rollers?|backing|secondary|crated?|case|box|base|pedestal|socle|accessoires?|outer|buitenmaat|lijst|\\w*rahm(?:en|t)\\w*|cornice|marco',
);
const POSITION = anyOf(
  'each|ea|apiece|per|closed|fermee?s?|chaque|chacune?|left|right|cent(?:er|re|rale?)|middle|upper|lower|wings?|volets?|gauche|droite?|predell[ae]',
);
/** `panel (a)`, `support (ii)`, `b)` or `part 2` */
const NUMBERED =
  /\((?:[a-z]|\d\d?|[ivx]+)\)|^\W*[a-z][):]|\b(?:panel|panneau|part|piece|canvas|sheet|section) (?:[a-z]|\d+|[ivx]+)\b/;
/** `2 @ 40 x 30 in` or `3 x (40 x 30 cm)` */
const REPEATED = /\d ?(?:@|[x×] ?\()/;
const PIECES = anyOf('panels|panneaux|parts|pieces|canvases|sheets|sections|elements');
const WHOLE = anyOf('overall|open|ouverte?|total|totale|ensemble|together');
const WORK = anyOf(
  'work|oeuvre|support|canvas|toile|panel|panneau|board|image|paint\\w*|picture|sheet|feuille|paper|stretcher|chassis|overall',
);

const wordsOf = ({ caption }: Measure): string => caption.replaceAll(/[^\p{L}]/gu, '');
const isSurround = ({ caption }: Measure): boolean => SURROUND.test(caption.replaceAll(WITHOUT, ''));
const isPiece = ({ caption }: Measure): boolean =>
  [POSITION, NUMBERED, REPEATED].some((sign) => sign.test(caption));
const isWork = (measure: Measure): boolean =>
  wordsOf(measure) === '' || WORK.test(measure.caption.replaceAll(WITHOUT, 'work'));

/** Museums round inches and centimetres separately. */
function isNear(first: number, second: number): boolean {
  return Math.abs(first - second) <= Math.max(5000, first * 0.03);
}

export function isAlike(first: Size, second: Size): boolean {
  return isNear(first.widthUm, second.widthUm) && isNear(first.heightUm, second.heightUm);
}

export function turned({ widthUm, heightUm }: Size): Size {
  return { widthUm: heightUm, heightUm: widthUm };
}

const isAlikeEitherWay = (first: Size, second: Size | undefined): boolean =>
  second !== undefined && (isAlike(first, second) || isAlike(first, turned(second)));

export function sizeIfReadable(measure: Measure, column: SizeColumn): Size | undefined {
  try {
    return readMeasure(measure, column);
  } catch (error) {
    if (error instanceof BadValue) return undefined;
    throw error;
  }
}

/** The measure of the whole work, without what surrounds it. Otherwise, why there is none. */
function measureOfWork(measures: readonly Measure[], column: SizeColumn): Measure | BadValue {
  if (measures.length === 0)
    return new BadValue({
      en: 'is not a size such as 82 x 61 cm.',
      fr: 'n’est pas une taille comme 82 x 61 cm.',
    });
  const inner = measures.filter((measure) => !isSurround(measure));
  const named = inner.filter(isWork);
  const [first, ...others] = named.length > 0 ? named : inner;
  if (!first)
    return new BadValue({
      en: 'is the size of the frame or the mount, not of the painting.',
      fr: 'est la taille du cadre ou du montage, et non du tableau.',
    });
  const size = sizeIfReadable(first, column);
  const isConversion = (other: Measure): boolean =>
    wordsOf(other) === '' &&
    other.figures.replaceAll(/[^a-z"']/g, '') !== first.figures.replaceAll(/[^a-z"']/g, '') &&
    size !== undefined &&
    isAlikeEitherWay(size, sizeIfReadable(other, column));
  const hasRival = others.some(
    (other) => (named.length === 0 || wordsOf(other) === wordsOf(first)) && !isConversion(other),
  );
  if (!hasRival && !inner.some((measure) => isPiece(measure) || PIECES.test(measure.caption))) return first;
  return (
    inner.find((measure) => WHOLE.test(measure.caption) && !isPiece(measure)) ??
    new BadValue({
      en: 'measures the panels or pieces of a work, not the whole. Add its size, such as "overall: 40 x 50 in".',
      fr: 'mesure les panneaux ou les éléments d’une œuvre, et non l’ensemble. Ajoutez sa taille, comme «\u00a0ensemble\u00a0: 100 x 120 cm\u00a0».',
    })
  );
}

/** Reads a work's own size from a cell that may also measure its frame, its mount or its panels. */
export function readDimensions(text: string, column: SizeColumn): Size {
  const measures = findMeasures(text);
  if (measures.length === 0 && /\bdiam/i.test(text))
    throw new BadValue({
      en: 'is a diameter. Give a height and a width, and the parts in a column "parts".',
      fr: 'est un diamètre. Donnez une hauteur et une largeur, et les parts dans une colonne «\u00a0parts\u00a0».',
    });
  const measure = measureOfWork(measures, column);
  if (measure instanceof BadValue) throw measure;
  const size = readMeasure(measure, column);
  const converted =
    measure.conversion && sizeIfReadable({ figures: measure.conversion, caption: '' }, column);
  if (converted && !isAlikeEitherWay(size, converted))
    throw new BadValue({
      en: 'gives another size in its brackets. Correct one of the two.',
      fr: 'donne une autre taille entre parenthèses. Corrigez l’une des deux.',
    });
  return size;
}

/** Checks a width and a height against a cell that says what was measured: museums often copy its first size to them. */
export function reconcile(sides: Size, text: string, column: SizeColumn): Size {
  const readable = findMeasures(text).filter((measure) => sizeIfReadable(measure, column));
  const work = measureOfWork(readable, column);
  const matching = readable.filter(({ caption, figures, conversion = figures }) =>
    [figures, conversion].some((each) =>
      isAlikeEitherWay(sides, sizeIfReadable({ caption, figures: each }, column)),
    ),
  );
  if (work instanceof BadValue) {
    if (matching.length > 0) throw work;
    return sides;
  }
  if (matching.length === 0)
    throw new BadValue({
      en: "is not the row's width and height. Correct one, or leave this column unread with --map dimensions=",
      fr: 'ne correspond pas à la largeur et à la hauteur de la ligne. Corrigez, ou ignorez cette colonne par la correspondance dimensions=',
    });
  // A thin frame is as near to the sides as the work is.
  return matching.includes(work) && !matching.some(isSurround) ? sides : readDimensions(text, column);
}
