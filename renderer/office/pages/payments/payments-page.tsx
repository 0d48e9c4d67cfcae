import type { ReactNode } from 'react';
import { CommandButton, PageHeader, Panel, ReadTable, Status, useText } from '../../kit.ts';
import { texts } from './texts.ts';

const providers: Readonly<Record<string, string>> = { stripe: 'Stripe', paypal: 'PayPal' };

export function PaymentsPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Panel flush title={t(texts.list)}>
        <ReadTable
          name="payments"
          label={t(texts.title)}
          rows={({ payments }) => payments}
          rowKey={({ incident, reference }) => String(incident ?? reference)}
          empty={t(texts.empty)}
          columns={[
            {
              header: t(texts.purchase),
              cell: ({ reference }) => reference ?? t(texts.unknown),
              note: ({ incident }) => <span className="figure">{incident}</span>,
            },
            {
              header: t(texts.provider),
              cell: ({ provider }) => providers[provider] ?? provider,
              note: ({ provider_id }) => provider_id,
            },
            {
              header: t(texts.state),
              cell: ({ incident, state }) =>
                incident === null ? (
                  <Status tone="warning">
                    {t(state === 'REFUNDING' ? texts.refunding : texts.retrying)}
                  </Status>
                ) : (
                  <Status tone="bad">{t(texts.incident)}</Status>
                ),
            },
            {
              header: t(texts.problem),
              cell: ({ problem, problem_fr }) =>
                problem &&
                (problem_fr ? t({ en: problem, fr: problem_fr }) : <span lang="en">{problem}</span>),
            },
            {
              header: t(texts.actions),
              kind: 'action',
              cell: ({ incident }) =>
                incident !== null && (
                  <CommandButton name="payments dismiss" size="small" preset={{ incident }} />
                ),
            },
          ]}
        />
      </Panel>
    </>
  );
}
