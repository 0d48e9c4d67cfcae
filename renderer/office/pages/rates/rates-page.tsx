import { ErrorIcon, ExchangeIcon, InfoSignIcon, RefreshIcon, UploadIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { ListedRate, ShownRates } from '#shared/office/commands/rates.ts';
import {
  Actions,
  Banner,
  CommandButton,
  DataTable,
  Day,
  Fact,
  Facts,
  Instant,
  PageHeader,
  Panel,
  Reading,
  StateMessage,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

function Dollars({ rate }: { rate: ListedRate }): ReactNode {
  const french = useLanguage() === 'fr';
  return <span className="figure">{french ? rate.usd_per_euro.replace('.', ',') : rate.usd_per_euro}</span>;
}

function Rates({ shown }: { shown: ShownRates }): ReactNode {
  const t = useText();
  const [current] = shown.rates;
  if (!current) {
    return (
      <StateMessage icon={<ExchangeIcon />} title={t(texts.none)}>
        {t(texts.noneHint)}
      </StateMessage>
    );
  }
  return (
    <>
      {shown.stale && (
        <Banner intent="danger" icon={<ErrorIcon />}>
          {t(texts.stale)}
        </Banner>
      )}
      {current.made_up && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t(texts.madeUp)}
        </Banner>
      )}
      <Facts as="cards">
        <Fact label={t(texts.inForce)} note={<Day value={current.day} />}>
          1 EUR = <Dollars rate={current} /> USD
        </Fact>
        {!current.made_up && (
          <>
            <Fact label={t(texts.goodUntil)}>
              <Instant value={shown.stale_at} />
            </Fact>
            <Fact label={t(texts.updates)} note={shown.refreshed_daily && shown.source}>
              {t(shown.refreshed_daily ? texts.daily : texts.byHand)}
            </Fact>
          </>
        )}
      </Facts>
      <Panel flush title={t(texts.latest)}>
        <DataTable
          label={t(texts.latest)}
          rows={shown.rates}
          rowKey={({ day }) => day}
          columns={[
            { header: t(texts.day), cell: ({ day }) => <Day value={day} /> },
            { header: t(texts.dollars), kind: 'figure', cell: (rate) => <Dollars rate={rate} /> },
          ]}
        />
      </Panel>
    </>
  );
}

export function RatesPage(): ReactNode {
  const t = useText();
  const query = useRead('rates show', { limit: 15 });
  // One real rate replaces all the made-up ones, on which the practice market's past rests.
  const canFetch = Boolean(query.data?.source) && !query.data?.rates[0]?.made_up;
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={
          <Actions>
            <CommandButton name="rates import" icon={<UploadIcon />} />
            {canFetch && <CommandButton name="rates refresh" intent="primary" icon={<RefreshIcon />} />}
          </Actions>
        }
      />
      <Reading query={query}>{(shown) => <Rates shown={shown} />}</Reading>
    </>
  );
}
