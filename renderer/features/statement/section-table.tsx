import { Tag } from '@blueprintjs/core';
import { ManualIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pager } from '#renderer/components/data-table.tsx';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import { formatDay } from '#renderer/lib/format.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Paging } from '#renderer/lib/use-paging.ts';
import type { StatementPage } from '#shared/ipc/statement.ts';
import { columns, type Cell } from '#shared/statement/tables.ts';
import { emptySections, sectionNames, wording } from '#shared/statement/wording.ts';

/** On screen, these go under the cell before them, which keeps the table within a narrow window. */
const SECOND_LINES = new Set(['reference', 'words']);

function Content({ cell }: { cell: Cell | null | undefined }): ReactNode {
  const language = useLanguage();
  if (!cell) return null;
  if ('day' in cell) return <span className="figure">{formatDay(cell.day, language)}</span>;
  if ('reference' in cell) return cell.reference;
  if ('words' in cell)
    return cell.flag ? <Tag intent="warning">{cell.words[language]}</Tag> : cell.words[language];
  if ('count' in cell) return <Count own value={cell.count} />;
  if ('amount' in cell) return <Amount own value={cell.amount} signed={cell.signed} />;
  const { title, artist } = cell.painting;
  return (
    <span className="statement-work" title={title[language]}>
      <span className="serif">{title[language]}</span>
      <small>{artist.name}</small>
    </span>
  );
}

export function SectionTable({ page, paging }: { page: StatementPage; paging: Paging }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { section, rows, totals, counts } = page;
  if (counts[section] === 0)
    return <StateMessage icon={<ManualIcon />} title={emptySections[section][language]} />;
  const label = sectionNames[section][language];
  const shown = columns[section].flatMap(({ header, kind }, index) => {
    if (SECOND_LINES.has(kind)) return [];
    const hasNote = SECOND_LINES.has(columns[section][index + 1]?.kind ?? '');
    return { header, index, hasNote, align: kind === 'count' || kind === 'amount' ? 'figure' : undefined };
  });
  return (
    <div className="data-table">
      <div className="data-table-scroll" role="group" aria-label={t('pager.scroll', { label })} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>
              {shown.map(({ header, index, align }) => (
                <th key={index} scope="col" className="eyebrow" data-kind={align}>
                  {header[language]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ rank, cells }, position) => (
              // oxlint-disable-next-line react/no-array-index-key -- lines hold no state, and never move
              <tr key={position} data-rank={rank}>
                {shown.map(({ index, align, hasNote }) => (
                  <td key={index} data-kind={align}>
                    <Content cell={cells[index]} />
                    {hasNote && cells[index + 1] && (
                      <small>
                        <Content cell={cells[index + 1]} />
                      </small>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{wording.total[language]}</th>
              {shown.slice(1).map(({ index, align }) => (
                <td key={index} data-kind={align}>
                  <Content cell={totals[index]} />
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Pager total={counts[section]} paging={paging} />
    </div>
  );
}
