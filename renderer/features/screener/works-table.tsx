import { Checkbox } from '@blueprintjs/core';
import { CaretDownIcon, CaretUpIcon, ChartIcon } from '@blueprintjs/icons';
import { memo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { reasonOfHalt } from '#renderer/components/halt.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { Gap, keepFocus } from '#renderer/components/virtual-rows.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { workspacePath } from '#renderer/lib/paths.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { useScrollWindow } from '#renderer/lib/use-scroll-window.ts';
import type { ScreenedWork } from '#shared/contract/screener.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import type { Basis } from '#shared/screener/figures.ts';
import type { Screen } from '#shared/screener/screen.ts';
import { figureLabel } from '#shared/screener/wording.ts';
import { FigureOf } from './figure-value.tsx';
import { changeScreen, MAX_COMPARED, toggleCompared, useCompared } from './use-screen.ts';

const ROW_HEIGHT = 44;

/** These start from the least, which is the first or the best; the others from the greatest. */
const RISING: ReadonlySet<Screen['sort']> = new Set(['title', 'artist', 'spread', 'premium', 'age']);

function SortButton({
  by,
  screen,
  children,
}: {
  by: Screen['sort'];
  screen: Screen;
  children: string;
}): ReactNode {
  const sorted = screen.sort === by;
  const rising = sorted ? screen.order === 'desc' : RISING.has(by);
  return (
    <button
      type="button"
      data-sorted={sorted}
      onClick={() => changeScreen({ sort: by, order: rising ? 'asc' : 'desc' })}
    >
      {children}
      {sorted && (rising ? <CaretDownIcon size={12} /> : <CaretUpIcon size={12} />)}
    </button>
  );
}

function Head({ screen }: { screen: Screen }): ReactNode {
  const { t } = useTranslation(['screener', 'common']);
  const language = useLanguage();
  const { sort, order, columns, period } = screen;
  const ariaSort = order === 'asc' ? 'ascending' : 'descending';
  return (
    <thead>
      <tr>
        <th scope="col" aria-sort={sort === 'title' || sort === 'artist' ? ariaSort : undefined}>
          <SortButton by="title" screen={screen}>
            {t('common:work')}
          </SortButton>
          <SortButton by="artist" screen={screen}>
            {t('common:paintings.sorts.artist')}
          </SortButton>
        </th>
        {columns.map((name) => (
          <th
            key={name}
            scope="col"
            data-column={name}
            title={t(`hints.${name}`)}
            aria-sort={sort === name ? ariaSort : undefined}
          >
            <SortButton by={name} screen={screen}>
              {figureLabel(name, period)[language]}
            </SortButton>
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** Resale is the usual state, and goes without saying. */
function State({ work }: { work: ScreenedWork }): ReactNode {
  const { t } = useTranslation('screener');
  const { halt, market } = work;
  const ended = hasEnded(work);
  if (!ended && !halt && market === Market.resale) return null;
  const known = (['announced', 'primary'] as const).find((each) => Market[each] === market);
  const state = ended ? undefined : halt ? 'halted' : known;
  return (
    <span className="screener-state" data-state={state} title={halt ? reasonOfHalt(halt) : undefined}>
      {state ? t(`states.${state}`) : <SaleState painting={work} />}
    </span>
  );
}

interface RowProps extends Basis, Pick<Screen, 'columns'> {
  readonly work: ScreenedWork;
  readonly position: number;
  readonly chosen: boolean;
  /** No more works can be chosen. */
  readonly full: boolean;
}

const Row = memo(function WorkRow({ work, position, chosen, full, columns, ...basis }: RowProps): ReactNode {
  const { t } = useTranslation('screener');
  const title = work.title[useLanguage()];
  return (
    <tr aria-rowindex={position + 2} data-chosen={chosen} style={{ height: ROW_HEIGHT }}>
      <th scope="row">
        <div className="screener-work">
          <Checkbox
            aria-label={t('compare.choose', { title })}
            checked={chosen}
            disabled={full && !chosen}
            onChange={() => toggleCompared(work.id)}
          />
          <WorkLabel work={work} />
          <State work={work} />
          <Link
            className="screener-trade"
            to={workspacePath(work.id)}
            title={t('trade')}
            aria-label={t('trade')}
          >
            <ChartIcon size={14} />
          </Link>
        </div>
      </th>
      {columns.map((name) => (
        <td key={name} data-figure={name}>
          <FigureOf name={name} work={work} basis={basis} />
        </td>
      ))}
    </tr>
  );
});

interface Props extends Pick<Basis, 'portfolio'> {
  readonly works: readonly ScreenedWork[];
  readonly screen: Screen;
}

/** Only the rows near the view are drawn. */
export function WorksTable({ works, screen, portfolio }: Props): ReactNode {
  const { t } = useTranslation(['screener', 'common']);
  const scroller = useRef<HTMLDivElement>(null);
  const compared = useCompared();
  const { columns, period, ...selection } = screen;
  const { first, length, above, below, onScroll, onScrollEnd } = useScrollWindow(
    scroller,
    works.length,
    ROW_HEIGHT,
    JSON.stringify(selection),
  );
  return (
    <div
      ref={scroller}
      className="screener-table"
      role="group"
      aria-label={t('common:pager.scroll', { label: t('works') })}
      tabIndex={0}
      onKeyDown={keepFocus}
      onScroll={onScroll}
      onScrollEnd={onScrollEnd}
    >
      <table aria-label={t('works')} aria-rowcount={works.length + 1}>
        <Head screen={screen} />
        <tbody>
          <Gap height={above} />
          {works.slice(first, first + length).map((work, index) => (
            <Row
              key={work.id}
              work={work}
              position={first + index}
              chosen={compared.includes(work.id)}
              full={compared.length === MAX_COMPARED}
              columns={columns}
              period={period}
              portfolio={portfolio}
            />
          ))}
          <Gap height={below} />
        </tbody>
      </table>
    </div>
  );
}
