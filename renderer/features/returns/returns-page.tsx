import './returns.css';
import { Button } from '@blueprintjs/core';
import { ExchangeIcon, PercentageIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { BooksBoundary, StateMessage } from '#renderer/components/states.tsx';
import { useDrawn } from '#renderer/lib/after-frame.ts';
import { formatDay } from '#renderer/lib/format.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useLanguage, useMember, useTerminal } from '#renderer/lib/terminal.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import { costMethods } from '#shared/books/lots.ts';
import { currencies, isoCode, type Currency } from '#shared/money/money.ts';
import { AllocationPanel, DividendsPanel } from './breakdowns.tsx';
import { Switch } from './controls.tsx';
import { PaintingTable } from './painting-table.tsx';
import { Summary } from './summary.tsx';
import { useReturns } from './use-returns.ts';
import { ValueChart } from './value-chart.tsx';

export function ReturnsPage(): ReactNode {
  const { t } = useTranslation('returns');
  const language = useLanguage();
  const method = useTerminal((state) => state.preferences.costMethod);
  const own = useMember()?.curr ?? 'EURO';
  const currency = useTerminal((state) => state.preferences.returnsCurrency) ?? own;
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
      <BooksBoundary query={useReturns(currency)}>
        {(answer) =>
          'missingRateOn' in answer ? (
            <StateMessage icon={<ExchangeIcon />} title={t('noRate.title')} action={back}>
              {t('noRate.body', { date: formatDay(answer.missingRateOn, language) })}
            </StateMessage>
          ) : (
            <Report returns={answer} />
          )
        }
      </BooksBoundary>
    </>
  );
}

function Report({ returns }: { returns: Returns }): ReactNode {
  const { t } = useTranslation(['returns', 'common']);
  const drawn = useDrawn();
  if (returns.paintings.length === 0) {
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
      <Summary returns={returns} />
      {drawn && (
        <>
          <ValueChart returns={returns} />
          <PaintingTable paintings={returns.paintings} />
          <div className="returns-pair">
            <AllocationPanel allocation={returns.allocation} />
            <DividendsPanel years={returns.dividendsByYear} />
          </div>
        </>
      )}
    </>
  );
}
