import { ImportIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { RowRemark } from '#shared/office/commands/import.ts';
import type { Text } from '#shared/text.ts';
import { CommandButton, DataTable, useText } from '../../kit.ts';
import { texts } from './texts.ts';

const MAX_SHOWN = 200;

function Remarks({ title, remarks }: { title: Text; remarks: readonly RowRemark[] }): ReactNode {
  const t = useText();
  if (remarks.length === 0) return null;
  return (
    <section className="import-remarks">
      <h3>{t(title)}</h3>
      <DataTable
        label={t(title)}
        rows={remarks.slice(0, MAX_SHOWN).map((remark, place) => ({ ...remark, place }))}
        rowKey={({ place }) => place}
        columns={[
          { header: t(texts.row), cell: ({ row }) => row, note: ({ sheet }) => sheet },
          { header: t(texts.column), cell: ({ column }) => column ?? '—' },
          {
            header: t(texts.remark),
            cell: ({ cause, cause_fr }) => <p>{t({ en: cause, fr: cause_fr })}</p>,
          },
        ]}
      />
      {remarks.length > MAX_SHOWN && (
        <p className="muted">{t(texts.more, { count: remarks.length - MAX_SHOWN })}</p>
      )}
    </section>
  );
}

export function ImportButton(): ReactNode {
  return (
    <CommandButton
      name="import"
      icon={<ImportIcon />}
      canConfirm={({ ok }) => ok}
      preview={({ problems, left_out, notes }) => (
        <>
          <Remarks title={texts.problems} remarks={problems} />
          <Remarks title={texts.leftOut} remarks={left_out} />
          <Remarks title={texts.notes} remarks={notes} />
        </>
      )}
    />
  );
}
