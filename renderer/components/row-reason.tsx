import './row-reason.css';
import { Tooltip } from '@blueprintjs/core';
import type { ReactNode } from 'react';

/** The marketplace's reason for a row. A table's rows keep one height, so pointing at it or tabbing to it shows it whole. */
export function RowReason({ reason }: { reason: string | null }): ReactNode {
  if (reason === null) return null;
  return (
    <Tooltip fill placement="top-start" content={<p className="row-reason-whole">{reason}</p>}>
      <span className="row-reason">{reason}</span>
    </Tooltip>
  );
}
