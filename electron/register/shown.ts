// An extract is signed, but a member reads a painting's page. The two must give the same deeds and terms.
import { MAX_DOSSIERS_ASKED } from '#shared/contract/dossier.ts';
import type { Data } from '#shared/contract/routes.ts';
import type { Currency } from '#shared/money/money.ts';
import { isRetractable, recordHash, termsFacts } from '#shared/register/entry.ts';
import { dossierFacts } from '#shared/register/facts.ts';
import type { Extract } from '#shared/register/statement.ts';
import type { Inquiry } from './inquiry.ts';

function isAsLogged(
  { painting, dossier }: Data<'dossiers.some'>['works'][number],
  { records }: Extract,
): boolean {
  const isLogged = (kind: string, hash: string): boolean =>
    records.some((record) => record.kind === kind && record.hash === hash);
  const terms = painting.exit_terms;
  if (terms && terms.source !== 'planned' && !isLogged('terms', recordHash(termsFacts(terms)))) return false;
  return dossier.entries
    .filter(({ kind, retraction }) => !retraction && isRetractable(kind))
    .every((entry) => isLogged(entry.kind, recordHash(dossierFacts(entry))));
}

export async function checkShown(
  inquiry: Inquiry,
  extracts: readonly Extract[],
  currency: Currency,
): Promise<void> {
  for (let done = 0; done < extracts.length; done += MAX_DOSSIERS_ASKED) {
    const some = extracts.slice(done, done + MAX_DOSSIERS_ASKED);
    const painting_ids = some.map(({ painting }) => painting);
    const { works } = await inquiry.sources.call('dossiers.some', { painting_ids, currency });
    for (const extract of some) {
      const shown = works.find(({ painting }) => painting.id === extract.painting);
      if (!shown || !isAsLogged(shown, extract)) inquiry.doubt('shown_differs');
    }
  }
}
