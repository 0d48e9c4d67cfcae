import type { ReactNode } from 'react';
import { Actions, CommandButton, PageHeader, Panel, useText } from '../../kit.ts';
import { OfferTable } from './offer-table.tsx';
import { texts } from './texts.ts';

export function OffersPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={
          <Actions>
            <CommandButton name="offers open" intent="primary" />
          </Actions>
        }
      />
      <Panel flush title={t(texts.all)}>
        <OfferTable />
      </Panel>
    </>
  );
}
