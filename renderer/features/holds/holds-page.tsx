import './holds.css';
import { BankAccountIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { QueryBoundary, StateMessage } from '#renderer/components/states.tsx';
import { MEMBER_PAINTING_PATH } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { Progress } from '../buy/progress.tsx';
import { useBuy } from '../buy/use-buy.ts';
import { HoldsTable } from './holds-table.tsx';
import type { HeldReservation } from './reservation-actions.tsx';

/** What holds the member's money. A purchase that is resumed goes on here, in place of the list. */
export function HoldsPage(): ReactNode {
  const { t } = useTranslation('holds');
  const language = useLanguage();
  const navigate = useNavigate();
  const query = useApi('wallet.holds', {});
  const [resumed, setResumed] = useState<HeldReservation>();
  const actor = useBuy(
    () => void navigate(MEMBER_PAINTING_PATH, { state: { paintingId: resumed?.painting_id } }),
  );
  const listing = useSelector(actor, (state) => state.matches('editing'));
  const empty = (
    <StateMessage
      icon={<BankAccountIcon />}
      title={t('empty.title')}
      action={<LinkButton to="/user/finance" text={t('empty.action')} />}
    >
      {t('empty.body')}
    </StateMessage>
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} />
      {resumed && !listing ? (
        <div className="holds-purchase">
          <Panel title={resumed.painting_title[language]}>
            <Progress actor={actor} title={resumed.painting_title} backText={t('back')} />
          </Panel>
        </div>
      ) : (
        <QueryBoundary
          query={query}
          empty={({ data }) => Object.values(data).every((list) => list.length === 0) && empty}
        >
          {({ data }) => (
            <HoldsTable
              holds={data}
              onResume={(held, reservation) => {
                setResumed(held);
                actor.send({ type: 'RESUME', reservation });
              }}
            />
          )}
        </QueryBoundary>
      )}
    </>
  );
}
