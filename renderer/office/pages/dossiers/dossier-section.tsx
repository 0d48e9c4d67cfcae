import { WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { labelIn } from '#shared/contract/growth.ts';
import { entryNames } from '#shared/dossier.ts';
import type { ListedEntry } from '#shared/office/commands/dossier.ts';
import { formatDay, formatPeriod } from '../../../lib/format.ts';
import {
  Actions,
  Amount,
  Banner,
  CommandButton,
  Panel,
  ReadTable,
  Status,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import type { SectionProps } from '../paintings/sections/section.ts';
import { texts } from './texts.ts';

function Changes({ entry }: { entry: ListedEntry }): ReactNode {
  const t = useText();
  const { id, kind, date, until, who, city, details, sum, retraction } = entry;
  if (retraction) return <Status>{t(retraction.corrected ? texts.corrected : texts.withdrawn)}</Status>;
  const about = `${t(labelIn(entryNames, kind))} · ${who}`;
  const insured = sum ? { sum: sum.value.toFixed(2), currency: sum.curr } : {};
  return (
    <Actions>
      <CommandButton
        name="dossier correct"
        size="small"
        text={t(texts.correct)}
        aria-label={t(texts.correctOf, { id: String(id) })}
        about={about}
        preset={{ entry: id, ...(!sum && { sum: null, currency: null }) }}
        initial={{
          who,
          date,
          until: until ?? '',
          city,
          details: details.en,
          detailsFr: details.fr === details.en ? '' : details.fr,
          ...insured,
        }}
      />
      <CommandButton
        name="dossier withdraw"
        size="small"
        text={t(texts.withdraw)}
        aria-label={t(texts.withdrawOf, { id: String(id) })}
        about={about}
        preset={{ entry: id }}
      />
    </Actions>
  );
}

export function DossierSection({ painting: { symbol } }: SectionProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const marks = useRead('dossier show', { painting: symbol }).data?.marks;
  const warnings = [
    marks?.insurance_lapsed_on && t(texts.lapsed, { date: formatDay(marks.insurance_lapsed_on, language) }),
    marks?.old_valuation_on && t(texts.old, { date: formatDay(marks.old_valuation_on, language) }),
  ].filter(Boolean);
  return (
    <Panel
      title={t(texts.dossier)}
      aside={<CommandButton name="dossier add" size="small" preset={{ painting: symbol }} />}
      flush
    >
      {warnings.length > 0 && (
        <Banner intent="warning" icon={<WarningSignIcon />}>
          {warnings.join(' ')}
        </Banner>
      )}
      <ReadTable
        name="dossier show"
        input={{ painting: symbol }}
        label={t(texts.dossier)}
        rows={({ entries }) => entries.toReversed()}
        rowKey={({ id }) => id}
        empty={t(texts.empty)}
        emptyHint={t(texts.emptyHint)}
        columns={[
          {
            header: t(texts.kind),
            cell: ({ kind }) => t(labelIn(entryNames, kind)),
            note: ({ id }) => t(texts.number, { id: String(id) }),
          },
          { header: t(texts.period), cell: ({ date, until }) => formatPeriod(date, until, language) },
          {
            header: t(texts.who),
            cell: ({ who, city, retraction }) => {
              const name = [who, city].filter(Boolean).join(', ');
              return retraction ? <del>{name}</del> : name;
            },
            note: ({ details, retraction }) => retraction?.reason || t(details),
          },
          { header: t(texts.sum), kind: 'figure', cell: ({ sum }) => sum && <Amount value={sum} /> },
          {
            header: t(texts.file),
            cell: ({ document }) =>
              document && (
                <a href={`/${document}`} target="_blank" rel="noreferrer">
                  PDF
                </a>
              ),
          },
          { header: t(texts.change), kind: 'action', cell: (entry) => <Changes entry={entry} /> },
        ]}
      />
    </Panel>
  );
}
