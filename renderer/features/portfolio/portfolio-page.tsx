import './portfolio.css';
import { BriefcaseIcon } from '@blueprintjs/icons';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Amount, Count, Percentage, Private, Share } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useMember, useTerminal } from '#renderer/lib/terminal.ts';
import { overallRisk, weightOf } from '#shared/analytics/risk.ts';
import type { Overview, Portfolio } from '#shared/ipc/books.ts';
import { percentChange } from '#shared/money/money.ts';
import { ExportMenu } from '../exports/index.ts';
import { HoldsLink } from '../holds/index.ts';
import { OffersButton } from '../offers/offers-button.tsx';
import { QuietRegisterLine } from '../register/quiet-line.tsx';
import { Switch } from '../returns/controls.tsx';
import { OrdersPanel } from '../ticket/open-orders.tsx';
import { ColumnMenu, useChosenColumns } from './columns.tsx';
import { HoldingsTable } from './holdings-table.tsx';
import { PaintingChart } from './painting-chart.tsx';
import { Risk } from './risk.tsx';
import { useFigures, type Figures } from './rows.ts';
import type { ColumnName } from './sorting.ts';
import { Wall } from './wall.tsx';

const views = ['holdings', 'wall', 'risk'] as const;

/** From this width, the page has room for all the usual columns. */
const WIDE_PX = 980;

export function PortfolioPage(): ReactNode {
  const { t } = useTranslation('portfolio');
  const [query, setQuery] = useSearchParams();
  const view = views.find((each) => each === query.get('view')) ?? 'holdings';
  const page = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(true);
  useLayoutEffect(() => {
    const element = page.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => setWide(element.clientWidth >= WIDE_PX));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const columns = useChosenColumns(wide);
  const tools = (
    <div className="portfolio-tools">
      <OffersButton />
      <Switch
        label={t('view')}
        options={views}
        name={(each) => t(`views.${each}`)}
        value={view}
        onChange={(chosen) => setQuery({ view: chosen }, { replace: true })}
      />
      {view === 'holdings' && <ColumnMenu chosen={columns} />}
      <ExportMenu />
    </div>
  );
  return (
    <div ref={page} className="portfolio stack">
      <PageHeader title={t('title')} aside={tools} />
      <QuietRegisterLine />
      <BooksBoundary query={useBooks('books.portfolio', {})}>
        {(portfolio) => <View view={view} portfolio={portfolio} columns={columns} />}
      </BooksBoundary>
    </div>
  );
}

interface ViewProps {
  readonly view: (typeof views)[number];
  readonly portfolio: Overview;
  readonly columns: readonly ColumnName[];
}

function View({ view, portfolio, columns }: ViewProps): ReactNode {
  const { t } = useTranslation(['portfolio', 'sell', 'common']);
  const costMethod = useTerminal((state) => state.preferences.costMethod);
  const copy = useOpenCopy();
  const figures = useFigures(portfolio);
  const drawn = useDrawn();
  const owns = portfolio.holdings.length > 0;
  if (owns && view === 'wall') return <Wall holdings={portfolio.holdings} />;
  if (owns && view === 'risk') return <Risk figures={figures} value={portfolio.value} />;
  return (
    <>
      <Summary portfolio={portfolio} figures={figures} />
      {owns ? (
        <>
          <HoldingsTable rows={figures.rows} names={columns} />
          <p className="muted">
            {t(`method.${costMethod}`)} {t('periods')}
          </p>
        </>
      ) : (
        <StateMessage
          icon={<BriefcaseIcon />}
          title={t('sell:empty.title')}
          action={<LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />}
        >
          {t('sell:empty.body')}
        </StateMessage>
      )}
      {drawn && !copy && <OrdersPanel />}
      {drawn && owns && <PaintingChart portfolio={portfolio} />}
    </>
  );
}

function Summary({
  portfolio,
  figures: { rows, day },
}: {
  portfolio: Portfolio;
  figures: Figures;
}): ReactNode {
  const { t } = useTranslation(['portfolio', 'common']);
  const member = useMember();
  const { value, cost, gain, holdings } = portfolio;
  const { locked } = overallRisk(rows, value.currency);
  const change = (
    <>
      <Private>
        <Amount value={gain} signed /> <Percentage value={percentChange(cost.cents, value.cents)} />
      </Private>{' '}
      {t('onCost')}
    </>
  );
  const dayPercent = (
    <Private>
      <Percentage value={day.percent} />
    </Private>
  );
  const lockedShare = (
    <>
      <Share own value={weightOf(locked, value)} /> {t('ofValue')}
    </>
  );
  const held = member && member.wallet_held.cents > 0 && (
    <HoldsLink>
      <Amount own value={member.wallet_held} /> {t('held')}
    </HoldsLink>
  );
  return (
    <Facts as="cards">
      <Fact label={t('value')} note={gain.cents !== 0 && change}>
        <Amount own value={value} />
      </Fact>
      <Fact label={t('sinceYesterday')} note={dayPercent}>
        <Amount own signed value={day.amount} />
      </Fact>
      <Fact label={t('lockedValue')} note={locked.cents > 0 && lockedShare}>
        <Amount own value={locked} />
      </Fact>
      <Fact label={t('parts')} note={holdings.length > 0 && t('works', { count: holdings.length })}>
        <Count own value={portfolio.quantity} />
      </Fact>
      <Fact label={t('dividends')}>
        <Amount own value={portfolio.dividends} />
      </Fact>
      <Fact label={t('common:wallet')} note={held}>
        <Amount own value={member?.wallet_amount ?? null} />
      </Fact>
    </Facts>
  );
}
