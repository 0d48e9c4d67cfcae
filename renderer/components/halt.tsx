import './halt.css';
import { PauseIcon } from '@blueprintjs/icons';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Halt } from '#shared/contract/catalogue.ts';
import { Banner } from './states.tsx';

interface Props {
  readonly halt: Halt | null | undefined;
}

/** An operator's reason is shown as typed. */
export function reasonOfHalt({ reason, offer }: Halt): string {
  return offer ? i18next.t('haltedByOffer') : reason;
}

function Words({ halt }: { halt: Halt }): ReactNode {
  const { t } = useTranslation();
  return t('haltedFor', {
    halted: t(halt.whole_market ? 'allHalted' : 'halted'),
    reason: reasonOfHalt(halt),
  });
}

/** Why nothing can be traded, across a page or a form. */
export function HaltBanner({ halt }: Props): ReactNode {
  return (
    halt && (
      <Banner intent="warning" icon={<PauseIcon />}>
        <span className="halt-reason">
          <Words halt={halt} />
        </span>
      </Banner>
    )
  );
}

/** The same in two lines at most, for a card or a row. */
export function HaltNote({ halt }: Props): ReactNode {
  return (
    halt && (
      <small className="halt-note halt-reason" title={reasonOfHalt(halt)}>
        <Words halt={halt} />
      </small>
    )
  );
}
