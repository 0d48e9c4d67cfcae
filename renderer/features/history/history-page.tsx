import './history.css';
import { Tab as TabItem, Tabs } from '@blueprintjs/core';
import { HistoryIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { PageHeader } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { BookList } from '../book-list/index.ts';
import { Artworks } from './artworks.tsx';
import { ClosedOrders } from './closed-orders.tsx';
import { useColumns, type Tab } from './columns.tsx';

const bookTabs: readonly Tab[] = ['PURCHASE', 'SALE', 'DIVIDEND', 'ARTWORK', 'ALL'];

/** What suits one tab only. The search and the other filters go along to the next. */
const OF_ONE_TAB = ['painting', 'kind', 'sort', 'order'];

export function HistoryPage(): ReactNode {
  const { t } = useTranslation('history');
  const [search, setSearch] = useSearchParams();
  // Orders are kept by the marketplace, so a local copy has none.
  const tabs = useOpenCopy() ? bookTabs : [...bookTabs, 'ORDERS' as const];
  const selected = tabs.find((tab) => tab === search.get('tab')?.toUpperCase()) ?? 'PURCHASE';
  const painting = search.get('painting');
  function open(tab: string): void {
    const next = new URLSearchParams(search);
    for (const name of OF_ONE_TAB) next.delete(name);
    next.set('tab', tab);
    setSearch(next, { replace: true });
  }
  return (
    <div className="history">
      <PageHeader title={t('title')} />
      <Tabs
        id="history"
        className="history-tabs"
        animate={false}
        renderActiveTabPanelOnly
        selectedTabId={selected}
        onChange={(tab) => open(String(tab))}
      >
        {tabs.map((tab) => (
          <TabItem
            key={tab}
            id={tab}
            // Without it, Blueprint's arrow keys pass over the tab.
            disabled={false}
            title={t(`tabs.${tab}`)}
            panelClassName="stack"
            panel={
              tab === 'ORDERS' ? (
                <ClosedOrders />
              ) : (
                <TabContent key={painting} tab={tab} painting={painting} />
              )
            }
          />
        ))}
      </Tabs>
    </div>
  );
}

function TabContent({ tab, painting }: { tab: Tab; painting: string | null }): ReactNode {
  const { t } = useTranslation(['history', 'common']);
  const columns = useColumns(tab);
  const empty = (
    <StateMessage
      icon={<HistoryIcon />}
      title={t(`empty.${tab}`)}
      action={<LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />}
    >
      {t('empty.body')}
    </StateMessage>
  );
  return tab === 'ARTWORK' ? (
    <Artworks wanted={painting} empty={empty} />
  ) : (
    <BookList
      tab={tab === 'ALL' ? 'FINANCE' : tab}
      name="history"
      title={t(`tabs.${tab}`)}
      columns={columns}
      empty={empty}
    />
  );
}
