import type { Statement } from '../register/statement.ts';

/**
 * Whether the rows that a statement counts add up to its parts and its cash. The first four columns are the row's
 * number, the painting's id, the change of parts and the change of cash. They are never quoted.
 */
export function addsUpTo(csv: string, { rows, cash, holdings }: Statement): boolean {
  const delimiter = /[,;]/.exec(csv)?.[0];
  const figures = new RegExp(
    String.raw`^(\d+)|([\w-]*)|(-?\d+)|(-?\d+)[.,](\d\d)|`.replaceAll('|', delimiter ?? ','),
  );
  const parts = new Map(holdings.map((holding) => [holding.painting, holding.parts]));
  let { cents } = cash;
  let [row, start, quoted] = [0, 0, false];
  for (let at = 0; at < csv.length && row <= rows; at += 1) {
    if (csv[at] === '"') quoted = !quoted;
    if (quoted || csv[at] !== '\n') continue;
    if (row > 0) {
      const [, number, painting = '', moved, units, decimals] = figures.exec(csv.slice(start, at)) ?? [];
      if (Number(number) !== row) return false;
      parts.set(painting, (parts.get(painting) ?? 0) - Number(moved));
      cents -= Number(`${units}${decimals}`);
    }
    [row, start] = [row + 1, at + 1];
  }
  return row > rows && cents === 0 && [...parts.values()].every((left) => left === 0);
}
