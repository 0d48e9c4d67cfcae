import type { Context } from '#server/platform/context.ts';
import { pathOf } from '#server/platform/files/files.ts';
import {
  BadRow,
  describePlace,
  placeInFrench,
  remark,
  tryRow,
  type Place,
} from '#server/platform/spreadsheets/problem.ts';
import { readEntries, stands, type StoredEntry } from '#server/works/dossier/entries.ts';
import { blankEntry, faultOf, identityOf, saysTheSame } from '#server/works/dossier/rules.ts';
import type { EntryContent } from '#server/works/dossier/tables.ts';
import type { DossierRow } from './dossier-rows.ts';
import type { Plan, PlannedPainting } from './plan.ts';
import type { Reference } from './references.ts';

/** An empty cell leaves what `before` says alone. */
function withRow(before: EntryContent, row: DossierRow, painting: PlannedPainting): EntryContent {
  return {
    ...blankEntry(row),
    until: row.until ?? before.until,
    city: row.city ?? before.city,
    details_en: row.details.en ?? before.details_en,
    details_fr: row.details.fr ?? before.details_fr,
    sum: row.sum ?? before.sum,
    currency:
      row.sum === undefined ? before.currency : (row.currency ?? before.currency ?? painting.currency),
    document: row.document ? pathOf(row.document) : before.document,
  };
}

const keyOf = (paintingId: string, entry: DossierRow | StoredEntry): string =>
  `${paintingId} ${identityOf(entry)}`;

export async function planDossiers(
  snapshot: Context,
  plan: Plan,
  rows: readonly DossierRow[],
  find: (painting: Reference) => PlannedPainting,
): Promise<void> {
  const { report } = plan;
  const stored = Map.groupBy(rows.length > 0 ? await readEntries(snapshot, {}) : [], (entry) =>
    keyOf(entry.painting_id, entry),
  );
  const met = new Map<string, Place>();
  for (const row of rows) {
    await tryRow(row.place, report.problems, () => {
      const painting = find(row.painting);
      const key = keyOf(painting.id, row);
      const twin = met.get(key);
      if (twin)
        throw new BadRow(null, {
          en: `${describePlace(twin)} has the same painting, kind, date and name.`,
          fr: `la ${placeInFrench(twin)} a le même tableau, la même rubrique, la même date et le même nom.`,
        });
      const versions = stored.get(key) ?? [];
      const standing = versions.find(stands);
      // An old copy of the file must not bring back what has since been corrected or withdrawn.
      const known = [...(standing ? [standing] : []), ...versions].find((entry) =>
        saysTheSame(withRow(entry, row, painting), entry),
      );
      const content = withRow(standing ?? blankEntry(row), row, painting);
      const fault = known ? undefined : faultOf(content, snapshot.clock.now());
      if (fault) throw new BadRow(null, fault.cause);
      met.set(key, row.place);
      report.dossier[known ? 'unchanged' : standing ? 'updated' : 'added'] += 1;
      if (!known) {
        if (row.document) plan.addFile(row.document);
        plan.rest.push({ kind: 'dossier entry', id: painting.id, content });
      } else if (!stands(known)) {
        report.notes.push(
          remark(row.place, null, {
            en: `this is entry ${known.id}, which has been corrected or withdrawn since. It was not published again.`,
            fr: `c’est la pièce ${known.id}, corrigée ou retirée depuis. Elle n’a pas été publiée de nouveau.`,
          }),
        );
      }
    });
  }
}
