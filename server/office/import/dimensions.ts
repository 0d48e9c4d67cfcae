import { BadValue } from '#server/platform/spreadsheets/problem.ts';
import { readLength, unitNamed, type DecimalMark, type Unit } from '#server/platform/spreadsheets/values.ts';
import { fold } from '#shared/text.ts';

export interface Size {
  readonly widthUm: number;
  readonly heightUm: number;
}

const HEIGHT = 'height|hauteur|haut|h';
const WIDTH = 'width|largeur|larg|w|l';
const SIDE = `${HEIGHT}|${WIDTH}`;
/** `H x W` or `largeur × hauteur` in a folded heading. Its one group is the side that comes first. */
export const SIDES_NAMED = new RegExp(`(?<![a-z])(${SIDE})\\.? ?[x×*] ?(?:${SIDE})(?![a-z])`);
const LABEL = new RegExp(`(?<![a-z])(${SIDE})(?![a-z])[ .:]*`, 'g');
const isWidth = (label: string | undefined): boolean => WIDTH.split('|').includes(label ?? '');
const FRAME = /^((with|avec) (le )?)?(frame|cadre|encadre)/;
/** `support:` or `unframed:`, but not `H:`. */
const CAPTION = new RegExp(`^(?!(${SIDE})[ .:])[^\\d:]+:`);
const MAX_CHARACTERS = 500;

/**
 * Reads `82 x 61 cm`, height first as museums write it, unless the heading or the cell names the sides. Leaves out a
 * depth, the frame's size, and what follows the first size, such as the same in inches.
 */
export function readDimensions(
  text: string,
  heading: string,
  unit: Unit | undefined,
  mark?: DecimalMark,
): Size {
  const line = text
    .slice(0, MAX_CHARACTERS)
    .split('\n')
    .find((each) => !FRAME.test(fold(each)));
  if (line === undefined) throw new BadValue('is the size of the frame, not of the painting.');
  const [first = ''] = fold(line.replaceAll(/[¼-¾⅛-⅞]/g, ' $&'))
    .replace(CAPTION, '')
    .replace(new RegExp(`[;,] (?=(${SIDE})[ .:])`), ' x ')
    .split(/[(;[]/);
  const sides = first.split(/[x×*]|\b(?:by|par|sur)\b/).map((side) => ({
    label: side.matchAll(LABEL).next().value?.[1],
    length: side.replaceAll(LABEL, '').trim(),
  }));
  const [one, two] = sides;
  if (!one || !two || sides.length > 3) throw new BadValue('is not a size such as 82 x 61 cm.');
  const shared = unitNamed(/\D*$/.exec(sides.at(-1)?.length ?? '')?.[0] ?? '') ?? unit;
  const [a, b] = [readLength(one.length, shared, mark), readLength(two.length, shared, mark)];
  if (one.label && two.label && isWidth(one.label) === isWidth(two.label))
    throw new BadValue('names the same side twice.');
  const widthFirst =
    two.label && !one.label
      ? !isWidth(two.label)
      : isWidth(one.label ?? SIDES_NAMED.exec(fold(heading))?.[1]);
  return widthFirst ? { widthUm: a, heightUm: b } : { widthUm: b, heightUm: a };
}
