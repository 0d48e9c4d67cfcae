import './waiting.css';
import { ArrowRightIcon, TickIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Waiting } from '#shared/office/commands/waiting.ts';
import { Count, PageHeader, Panel, Reading, StateMessage, useStaff, useText } from '../../kit.ts';
import { useWaiting } from '../../lib/waiting.ts';
import { texts } from './texts.ts';

function Counters({ waiting }: { waiting: readonly Waiting[] }): ReactNode {
  const t = useText();
  const [due, clear] = [waiting.filter(({ count }) => count > 0), waiting.filter(({ count }) => count === 0)];
  return (
    <>
      {due.length === 0 ? (
        <StateMessage icon={<TickIcon />} title={t(texts.nothing)}>
          {t(texts.nothingHint)}
        </StateMessage>
      ) : (
        <ul className="waiting-cards plain-list">
          {due.map(({ label, count, page }) => (
            <li key={label.en}>
              <Link className="panel" to={page}>
                <Count value={count} />
                <span>{t(label)}</span>
                <small>
                  {t(texts.open)} <ArrowRightIcon size={12} />
                </small>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {clear.length > 0 && (
        <Panel title={t(texts.clear)}>
          <ul className="waiting-clear plain-list">
            {clear.map(({ label, page }) => (
              <li key={label.en}>
                <Count value={0} />
                <Link to={page}>{t(label)}</Link>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

export function WaitingPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead, { name: useStaff()?.name ?? '' })} />
      <Reading query={useWaiting()}>{({ waiting }) => <Counters waiting={waiting} />}</Reading>
    </>
  );
}
