import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { PageHeader, Panel, useText } from '../../kit.ts';
import { texts } from './texts.ts';
import { TransferTable } from './transfer-table.tsx';

export function BatchPage(): ReactNode {
  const t = useText();
  const { batch = '' } = useParams();
  return (
    <>
      <PageHeader title={t(texts.batchNamed, { reference: batch })} />
      <Panel flush title={t(texts.transfers)}>
        <TransferTable batch={batch} />
      </Panel>
    </>
  );
}
