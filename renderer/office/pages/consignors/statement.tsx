import { useState, type ReactNode } from 'react';
import { lineKinds } from '#shared/office/commands/consignors.ts';
import {
  Actions,
  Amount,
  Choice,
  CommandButton,
  Count,
  Day,
  Fact,
  Facts,
  Panel,
  ReadTable,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

const YEARS_OFFERED = 6;

const figures = [
  ['opening', lineKinds.opening],
  ['earned', texts.earned],
  ['commission', texts.commission],
  ['paid', texts.paid],
  ['closing', lineKinds.closing],
] as const;

export function Statement({ consignor }: { consignor: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const [years] = useState(() =>
    Array.from({ length: YEARS_OFFERED }, (_, ago) => String(new Date().getUTCFullYear() - ago)),
  );
  const [year, setYear] = useState<string>();
  const period = year === undefined ? {} : { from: `${year}-01-01`, to: `${year}-12-31` };
  const { totals = [] } =
    useRead('consignors statement', { consignor, ...period, limit: 1 }, { keepLast: true }).data ?? {};
  return (
    <Panel
      flush
      title={t(texts.statement)}
      aside={
        <Actions>
          <Choice
            label={t(texts.period)}
            options={[
              { value: undefined, label: t(texts.always) },
              ...years.map((value) => ({ value, label: value })),
            ]}
            value={year}
            onChange={setYear}
          />
          <CommandButton
            name="consignors export"
            size="small"
            preset={{ consignor, file: `${t(texts.statement)} ${consignor}.csv` }}
            initial={{ ...period, language }}
          />
        </Actions>
      }
    >
      {totals.map((total) => (
        <div key={total.closing.curr} className="panel-body">
          <Facts as="cards">
            {figures.map(([key, label]) => (
              <Fact key={key} label={t(label)}>
                <Amount value={total[key]} />
              </Fact>
            ))}
          </Facts>
        </div>
      ))}
      <ReadTable
        name="consignors statement"
        input={{ consignor, ...period }}
        label={t(texts.statement)}
        rows={({ lines }) => lines}
        rowKey={({ day, kind, symbol, reference }) => [day, kind, symbol, reference].join()}
        empty={t(texts.noLine)}
        columns={[
          { header: t(texts.day), cell: ({ day }) => <Day value={day} /> },
          {
            header: t(texts.line),
            cell: ({ kind }) => t(lineKinds[kind]),
            note: ({ symbol, title, reference }) =>
              [symbol, title && t(title), reference].filter(Boolean).join(' · '),
          },
          {
            header: t(texts.parts),
            kind: 'figure',
            cell: ({ parts }) => parts !== 0 && <Count value={parts} />,
          },
          { header: t(texts.amount), kind: 'figure', cell: ({ gross }) => <Amount value={gross} /> },
          {
            header: t(texts.commission),
            kind: 'figure',
            cell: ({ commission }) => commission.value !== 0 && <Amount value={commission} />,
          },
          { header: t(texts.balance), kind: 'figure', cell: ({ balance }) => <Amount value={balance} /> },
        ]}
      />
    </Panel>
  );
}
