/** Reads plain decimal text (`-12.5`) as an integer of `10^-scale` units; undefined if it is not exactly one. */
export function parseDecimal(text: string, scale: number): number | undefined {
  const [, sign, whole, fraction = ''] = /^(-?)(\d{1,18})(?:\.(\d{1,18}))?$/.exec(text) ?? [];
  if (whole === undefined || /[1-9]/.test(fraction.slice(scale))) return undefined;
  const units = Number(`${sign}${whole}${fraction.slice(0, scale).padEnd(scale, '0')}`);
  return Number.isSafeInteger(units) ? units + 0 : undefined;
}

/** Writes an integer of `10^-scale` units as plain decimal text with `scale` decimals. */
export function writeDecimal(units: number, scale: number, mark = '.'): string {
  const digits = String(Math.abs(units)).padStart(scale + 1, '0');
  return `${units < 0 ? '-' : ''}${digits.slice(0, -scale)}${mark}${digits.slice(-scale)}`;
}

export type TypedNumber =
  | { readonly kind: 'number'; readonly plain: string }
  /** `1,234` is a thousand to one reader and a little over one to another. */
  | { readonly kind: 'ambiguous'; readonly asGrouped: string; readonly asDecimal: string }
  | { readonly kind: 'invalid' };

/** Turns a number as people type it (`1 234,50`, `1,234.50`, `1.234,5`) into plain decimal text. */
export function readTypedNumber(typed: string): TypedNumber {
  const text = typed.trim().replaceAll(/[\s'’]+/g, ' ');
  const unsure = /^([1-9]\d{0,2})[.,](\d{3})$/.exec(text);
  if (unsure) {
    return {
      kind: 'ambiguous',
      asGrouped: `${unsure[1]}${unsure[2]}`,
      asDecimal: `${unsure[1]}.${unsure[2]}`,
    };
  }
  const parts =
    /^(?<whole>\d*|\d{1,3}(?<group>[ .,])\d{3}(?:\k<group>\d{3})*)(?:(?<mark>[.,])(?<fraction>\d*))?$/.exec(
      text,
    )?.groups;
  if (!parts || !/\d/.test(text) || (parts.mark !== undefined && parts.mark === parts.group)) {
    return { kind: 'invalid' };
  }
  const whole = parts.whole?.replaceAll(/\D/g, '') || '0';
  return { kind: 'number', plain: parts.fraction ? `${whole}.${parts.fraction}` : whole };
}

export type DecimalMark = '.' | ',';

/** Writes a spreadsheet's `5.35E+01` as `53.5`, by moving the mark. Undefined for any other text. */
export function withoutExponent(text: string): string | undefined {
  const [, unit, fraction = '', exponent] = /^(\d)(?:[.,](\d+))?e([+-]?\d\d?)$/i.exec(text) ?? [];
  if (unit === undefined) return undefined;
  const shift = Number(exponent);
  if (shift < 0) return `0.${'0'.repeat(-shift - 1)}${unit}${fraction}`;
  return `${unit}${fraction.slice(0, shift).padEnd(shift, '0')}.${fraction.slice(shift) || '0'}`;
}

/** The decimal mark that a table's numbers show, if they agree: beside `1,850,000` or `99.50`, `420,000` is thousands. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  const shows = (mark: string, group: string): boolean => {
    const sign = new RegExp(
      `\\d[${mark}](\\d\\d?|\\d{4,})(?![\\d.,])|(?<![\\d.,])0[${mark}]\\d|\\d[${group}]\\d{3}[.,]\\d`,
    );
    return cells.some((cell) => sign.test(cell));
  };
  const [point, comma] = [shows('.', ','), shows(',', '.')];
  if (point === comma) return undefined;
  return point ? '.' : ',';
}
