import type { ReactNode } from 'react';
import { Amount, CommandButton, Count, Instant, Panel, ReadTable, Status, useText } from '../../../kit.ts';
import { texts } from '../texts.ts';
import type { SectionProps } from './section.ts';

const tones = { paying: 'warning', paid: 'good', reversing: 'warning', reversed: 'plain' } as const;

export function Dividends({ painting: { symbol, life } }: SectionProps): ReactNode {
  const t = useText();
  return (
    <Panel
      title={t(texts.dividends)}
      aside={
        life === 'active' && <CommandButton name="dividends pay" size="small" preset={{ painting: symbol }} />
      }
      flush
    >
      <ReadTable
        name="dividends list"
        input={{ painting: symbol, newestFirst: true }}
        label={t(texts.dividends)}
        rows={({ dividends }) => dividends}
        rowKey={({ reference }) => reference}
        empty={t(texts.noDividend)}
        columns={[
          { header: t(texts.year), cell: ({ year }) => year, note: ({ reference }) => reference },
          { header: t(texts.paidOn), cell: (dividend) => <Instant value={dividend.t} /> },
          {
            header: t(texts.state),
            cell: ({ state }) => <Status tone={tones[state]}>{t(texts[state])}</Status>,
          },
          { header: t(texts.holders), kind: 'figure', cell: ({ holders }) => <Count value={holders} /> },
          { header: t(texts.amount), kind: 'figure', cell: ({ amount }) => <Amount value={amount} /> },
          {
            header: t(texts.actions),
            kind: 'action',
            cell: ({ reference, year, state }) =>
              state === 'paid' && (
                <CommandButton
                  name="dividends reverse"
                  size="small"
                  text={t(texts.reverse)}
                  title={t(texts.reverseOf, { year: String(year) })}
                  aria-label={t(texts.reverseOf, { year: String(year) })}
                  preset={{ dividend: reference, year }}
                />
              ),
          },
        ]}
      />
    </Panel>
  );
}
