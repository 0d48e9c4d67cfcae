import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount, Percentage, Private } from '#renderer/components/figures.tsx';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { DAYS_A_YEAR } from '#shared/analytics/ratio.ts';
import type { Returns } from '#shared/analytics/returns.ts';
import { percentChange, type Money } from '#shared/money/money.ts';
import { Explain } from './controls.tsx';
import { Return, Share } from './ratios.tsx';
import type { texts } from './texts.ts';

interface CardProps {
  readonly name: keyof typeof texts.en.figures;
  readonly note?: ReactNode;
  /** Added to the explanation. */
  readonly more?: ReactNode;
  readonly children: ReactNode;
}

function Card({ name, note, more, children }: CardProps): ReactNode {
  const { t } = useTranslation('returns');
  const label = t(`figures.${name}`);
  return (
    <Fact label={label} note={note}>
      {children}
      <Explain figure={label}>
        <p>{t(`how.${name}`)}</p>
        {more && <p>{more}</p>}
      </Explain>
    </Fact>
  );
}

export function Summary({ returns }: { returns: Returns }): ReactNode {
  const { t } = useTranslation('returns');
  const method = useTerminal((state) => state.preferences.costMethod);
  const { overall, exchangeDifferences, curve } = returns;
  const { value, cost, xirr, timeWeighted, timeWeightedYearly, dividendYield, daysHeld } = overall;
  const sinceTheStart = returns.span.from < curve.firstDay;
  const span = returns.span.to - Math.max(returns.span.from, curve.firstDay);
  const xirrNote = span < DAYS_A_YEAR ? t('notes.extrapolated', { count: span }) : t('notes.xirr');
  const timeWeightedNote =
    typeof timeWeightedYearly === 'number' ? (
      <>
        <Return value={timeWeightedYearly} /> {t('notes.aYear')}
      </>
    ) : daysHeld === 0 ? (
      t('notes.firstDay')
    ) : (
      t('notes.over', { count: daysHeld })
    );
  // Without it, the cards below would not add up to the total.
  const gainNote =
    overall.givenAway.cents === 0 ? (
      t('notes.gain')
    ) : (
      <>
        {t('notes.onGifts')} <Amount own signed value={overall.givenAway} />
      </>
    );
  const valueNote = (
    <>
      {t(sinceTheStart ? 'notes.cost' : 'notes.opening')}{' '}
      <Amount own value={sinceTheStart ? cost : overall.opening} />
    </>
  );
  const onCost = cost.cents > 0 && percentChange(cost.cents, value.cents) !== 0 && (
    <>
      <Private>
        <Percentage value={percentChange(cost.cents, value.cents)} />
      </Private>{' '}
      {t('notes.onCost')}
    </>
  );
  const yieldNote =
    typeof dividendYield === 'number' ? (
      <>
        <Private>
          <Share value={dividendYield} />
        </Private>{' '}
        {t('notes.yield')}
      </>
    ) : (
      t('notes.noYield')
    );
  const aside = (key: 'exchange' | 'givenAway', amount: Money): ReactNode =>
    amount.cents !== 0 && (
      <>
        {t(`how.${key}`)} <Amount own signed value={amount} />.{' '}
      </>
    );
  const asides = (overall.givenAway.cents !== 0 || exchangeDifferences.cents !== 0) && (
    <>
      {aside('givenAway', overall.givenAway)}
      {aside('exchange', exchangeDifferences)}
    </>
  );
  return (
    <div className="returns-summary">
      <Facts as="cards">
        <Card name="value" note={valueNote} more={t(`how.${method}`)}>
          <Amount own value={value} />
        </Card>
        <Card name="gain" note={gainNote} more={asides}>
          <Amount own signed value={overall.gain} />
        </Card>
        <Card name="xirr" note={typeof xirr === 'number' ? xirrNote : t(`obstacles.${xirr}`)}>
          <Return value={xirr} />
        </Card>
        <Card
          name="timeWeighted"
          note={typeof timeWeighted === 'number' ? timeWeightedNote : t(`obstacles.${timeWeighted}`)}
        >
          <Return value={timeWeighted} />
        </Card>
        <Card name="invested" note={t('notes.invested')}>
          <Amount own value={overall.invested} />
        </Card>
        <Card name="unrealised" note={sinceTheStart ? onCost : t('notes.change')} more={t(`how.${method}`)}>
          <Amount own signed value={overall.unrealised} />
        </Card>
        <Card name="realised" note={t(`notes.${method}`)} more={t(`how.${method}`)}>
          <Amount own signed value={overall.realised} />
        </Card>
        <Card name="dividends" note={yieldNote} more={t('how.yield')}>
          <Amount own value={overall.dividends} />
        </Card>
      </Facts>
    </div>
  );
}
