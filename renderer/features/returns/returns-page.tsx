import './returns.css';
import { Button } from '@blueprintjs/core';
import { ExchangeIcon, PercentageIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { formatDay } from '#renderer/lib/format.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useLanguage, useMember, useTerminal } from '#renderer/lib/terminal.ts';
import { periods, type Period } from '#shared/analytics/periods.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import { costMethods } from '#shared/books/lots.ts';
import { currencies, isoCode, type Currency } from '#shared/money/money.ts';
import { AllocationPanel, DividendsPanel } from './breakdowns.tsx';
import { Calendar } from './calendar.tsx';
import { Comparison } from './comparison.tsx';
import { Switch } from './controls.tsx';
import { coveredText } from './days.ts';
import { PaintingTable } from './painting-table.tsx';
import { Summary } from './summary.tsx';
import { useBenchmarks } from './use-benchmarks.ts';
import { useReturns } from './use-returns.ts';
import { ValueChart } from './value-chart.tsx';

export function ReturnsPage(): ReactNode {
  const { t } = useTranslation('returns');
  const language = useLanguage();
  const method = useTerminal((state) => state.preferences.costMethod);
  const own = useMember()?.curr ?? 'EURO';
  const currency = useTerminal((state) => state.preferences.returnsCurrency) ?? own;
  const [period, setPeriod] = useState<Period>('all');
  const choose = (returnsCurrency: Currency): void => updatePreferences({ returnsCurrency });
  const tools = (
    <div className="returns-tools">
      <Switch
        label={t('method')}
        options={costMethods}
        name={(each) => t(`methods.${each}`)}
        value={method}
        onChange={(costMethod) => updatePreferences({ costMethod })}
      />
      <Switch label={t('currency')} options={currencies} name={isoCode} value={currency} onChange={choose} />
    </div>
  );
  const back = currency !== own && (
    <Button text={t('noRate.back', { currency: isoCode(own) })} onClick={() => choose(own)} />
  );
  return (
    <>
      <PageHeader title={t('title')} lead={t('lead')} aside={tools} />
      <BooksBoundary query={useReturns(currency, period)}>
        {(answer) =>
          'missingRateOn' in answer ? (
            <StateMessage icon={<ExchangeIcon />} title={t('noRate.title')} action={back}>
              {t('noRate.body', { date: formatDay(answer.missingRateOn, language) })}
            </StateMessage>
          ) : (
            <Report returns={answer} period={period} onPeriod={setPeriod} />
          )
        }
      </BooksBoundary>
    </>
  );
}

interface ReportProps {
  readonly returns: Returns;
  readonly period: Period;
  readonly onPeriod: (period: Period) => void;
}

function Report({ returns, period, onPeriod }: ReportProps): ReactNode {
  const { t } = useTranslation(['returns', 'common']);
  const language = useLanguage();
  const drawn = useDrawn();
  const { span, curve, overall } = returns;
  const benchmarks = useBenchmarks(overall.value.currency);
  if (curve.value.length === 0) {
    return (
      <StateMessage
        icon={<PercentageIcon />}
        title={t('empty.title')}
        action={<LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />}
      >
        {t('empty.body')}
      </StateMessage>
    );
  }
  return (
    <>
      <div className="returns-tools returns-period">
        <Switch
          label={t('period.label')}
          options={periods}
          name={(each) => t(`period.${each}`)}
          value={period}
          onChange={onPeriod}
        />
        <span className="muted figure">
          {coveredText({ ...span, from: Math.max(span.from, curve.firstDay - 1) }, language)}
        </span>
      </div>
      <Summary returns={returns} />
      {drawn && (
        <>
          <ValueChart returns={returns} />
          <Comparison returns={returns} benchmarks={benchmarks} />
          {returns.paintings.length > 0 && <PaintingTable paintings={returns.paintings} />}
          <Calendar returns={returns} benchmarks={benchmarks} />
          <div className="returns-pair">
            <AllocationPanel allocation={returns.allocation} />
            <DividendsPanel years={returns.dividendsByYear} />
          </div>
        </>
      )}
    </>
  );
}
