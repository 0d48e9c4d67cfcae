import type { ReactNode } from 'react';
import { Amount, CommandButton, Day, Panel, ReadTable, useText } from '../../../kit.ts';
import { texts } from '../texts.ts';
import type { SectionProps } from './section.ts';

export function Valuations({ painting: { symbol, life } }: SectionProps): ReactNode {
  const t = useText();
  const isActive = life === 'active';
  return (
    <Panel
      title={t(texts.valuations)}
      aside={
        isActive && <CommandButton name="valuations record" size="small" preset={{ painting: symbol }} />
      }
      flush
    >
      <ReadTable
        name="valuations list"
        input={{ painting: symbol, newestFirst: true }}
        label={t(texts.valuations)}
        rows={({ valuations }) => valuations}
        rowKey={({ date }) => date}
        empty={t(texts.noValuation)}
        columns={[
          { header: t(texts.valuedOn), cell: ({ date }) => <Day value={date} /> },
          { header: t(texts.appraiser), cell: ({ appraiser }) => appraiser, note: ({ method }) => t(method) },
          { header: t(texts.value), kind: 'figure', cell: ({ value }) => <Amount value={value} /> },
          {
            header: t(texts.onePart),
            kind: 'figure',
            cell: ({ part_price }) => <Amount value={part_price} />,
          },
          {
            header: t(texts.actions),
            kind: 'action',
            cell: ({ date }) =>
              isActive && (
                <CommandButton
                  name="valuations remove"
                  size="small"
                  text={t(texts.remove)}
                  aria-label={t(texts.removeOf, { date })}
                  preset={{ painting: symbol, date }}
                />
              ),
          },
        ]}
      />
    </Panel>
  );
}
