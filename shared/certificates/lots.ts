export interface PartsChange {
  readonly kind: string;
  readonly reference: string;
  readonly parts_change: number;
}

/**
 * How many parts of one purchase are still held, given a member's rows for its painting, oldest first. Parts are not
 * numbered, so the oldest leave first; a chargeback begins with the purchase that it undoes.
 */
export function partsStillHeld(rows: readonly PartsChange[], reference: string): number {
  const lots = new Map<string, number>();
  for (const row of rows) {
    if (row.parts_change > 0) lots.set(row.reference, (lots.get(row.reference) ?? 0) + row.parts_change);
    let leaving = -row.parts_change;
    const takeFrom = (lot: string): void => {
      const held = lots.get(lot) ?? 0;
      if (held > leaving) lots.set(lot, held - leaving);
      else lots.delete(lot);
      leaving -= held;
    };
    if (row.kind === 'CHARGEBACK') takeFrom(row.reference);
    for (const lot of lots.keys()) {
      if (leaving <= 0) break;
      takeFrom(lot);
    }
  }
  return lots.get(reference) ?? 0;
}
