import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Actions, CommandButton, Day, PageHeader, Panel, ReadTable, useText } from '../../kit.ts';
import { texts } from './texts.ts';

export function DuePage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Panel title={t(texts.due)} flush>
        <ReadTable
          name="dossier due"
          label={t(texts.due)}
          rows={({ paintings }) => paintings}
          rowKey={({ symbol }) => symbol}
          empty={t(texts.nothingDue)}
          columns={[
            {
              header: t(texts.painting),
              cell: ({ symbol, title }) => (
                <Link className="serif" to={`/paintings/${symbol}`}>
                  {t(title)}
                </Link>
              ),
              note: ({ symbol }) => symbol,
            },
            { header: t(texts.lapsedOn), cell: (due) => <Day value={due.insurance_lapsed_on} /> },
            { header: t(texts.valuedOn), cell: (due) => <Day value={due.old_valuation_on} /> },
            {
              header: t(texts.change),
              kind: 'action',
              cell: ({ symbol, title, insurance_lapsed_on, old_valuation_on }) => (
                <Actions>
                  {insurance_lapsed_on && (
                    <CommandButton
                      name="dossier add"
                      size="small"
                      title={t(texts.renew)}
                      about={t(title)}
                      preset={{ painting: symbol, kind: 'insurance' }}
                    />
                  )}
                  {old_valuation_on && (
                    <CommandButton
                      name="valuations record"
                      size="small"
                      about={t(title)}
                      preset={{ painting: symbol }}
                    />
                  )}
                </Actions>
              ),
            },
          ]}
        />
      </Panel>
    </>
  );
}
