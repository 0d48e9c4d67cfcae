import { Button, Checkbox, PopoverNext } from '@blueprintjs/core';
import { ThIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#renderer/components/data-table.tsx';
import { Amount, Count, Percentage, Private, Share, Surface } from '#renderer/components/figures.tsx';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { percentChange } from '#shared/money/money.ts';
import type { Row } from './rows.ts';
import { columnNames, type ColumnName, type Sort } from './sorting.ts';

const NARROW: readonly ColumnName[] = ['mark', 'quantity', 'value', 'gain'];
const WIDE: readonly ColumnName[] = ['mark', 'quantity', 'day', 'value', 'weight', 'cost', 'gain', 'yield'];

/** The member's choice, or else as many as there is room for. */
export function useChosenColumns(wide: boolean): readonly ColumnName[] {
  const chosen = useTerminal((state) => state.preferences.holdingColumns);
  if (chosen) return columnNames.filter((name) => chosen.includes(name));
  return wide ? WIDE : NARROW;
}

export function ColumnMenu({ chosen }: { chosen: readonly ColumnName[] }): ReactNode {
  const { t } = useTranslation('portfolio');
  const toggle = (name: ColumnName): void =>
    updatePreferences({
      holdingColumns: chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name],
    });
  const content = (
    <div className="portfolio-columns" role="group" aria-label={t('chooseColumns')}>
      {columnNames.map((name) => (
        <Checkbox
          key={name}
          label={t(`columns.${name}`)}
          checked={chosen.includes(name)}
          onChange={() => toggle(name)}
        />
      ))}
    </div>
  );
  return (
    <PopoverNext
      content={content}
      placement="bottom-end"
      arrow={false}
      animation="minimal"
      autoFocus
      shouldReturnFocusOnClose
    >
      <Button icon={<ThIcon />} aria-label={t('chooseColumns')} title={t('chooseColumns')} />
    </PopoverNext>
  );
}

export function useColumns(names: readonly ColumnName[]): Column<Row, Sort>[] {
  const { t } = useTranslation(['portfolio', 'sell']);
  const unknown = <Amount value={null} />;
  const all: Record<ColumnName, Pick<Column<Row>, 'cell' | 'note'>> = {
    mark: { cell: (row) => <Amount value={row.partPrice} /> },
    quantity: {
      cell: (row) => <Count own value={row.quantity} />,
      note: ({ listed, quantity }) => (
        <Private>
          {listed > 0 ? t('sell:ofWhichListed', { count: listed }) : <Surface parts={quantity} />}
        </Private>
      ),
    },
    day: {
      cell: ({ change }) => <Amount own signed value={change?.day ?? null} />,
      note: ({ change }) => change && <Percentage value={change.markPercent} />,
    },
    value: {
      cell: (row) => <Amount own value={row.value} />,
      note: ({ lock }) => lock && t('locked'),
    },
    weight: { cell: (row) => <Share own value={row.weight} /> },
    cost: { cell: (row) => <Amount own value={row.cost} /> },
    gain: {
      cell: (row) => <Amount own signed value={row.gain} />,
      note: ({ cost, value }) =>
        cost.cents > 0 && (
          <Private>
            <Percentage value={percentChange(cost.cents, value.cents)} />
          </Private>
        ),
    },
    yield: { cell: ({ change }) => (change ? <Share value={change.yieldPercent} /> : unknown) },
    sinceIssue: { cell: (row) => <Percentage value={row.percentage} /> },
    workValue: { cell: (row) => <Amount whole value={row.valueOfWork} /> },
    sellNow: {
      cell({ lock, liquidity }) {
        if (lock) return <span className="muted">{t(`locks.${lock}`)}</span>;
        if (liquidity?.bid_part === 0) return <span className="muted">{t('noBid')}</span>;
        return <Amount own value={liquidity?.proceeds ?? null} />;
      },
      note: ({ lock, liquidity, quantity }) =>
        !lock &&
        liquidity &&
        liquidity.bid_part > 0 && (
          <Private>
            {liquidity.bid_part < quantity ? t('forParts', { count: liquidity.bid_part }) : t('forAll')}
          </Private>
        ),
    },
    days: {
      cell({ days }) {
        if (days === null) return unknown;
        return Number.isFinite(days) ? (
          <Count own value={days} />
        ) : (
          <span className="muted">{t('noVolume')}</span>
        );
      },
    },
  };
  return names.map((name) => ({ ...all[name], header: t(`columns.${name}`), kind: 'figure', sort: name }));
}
