import { Button } from '@blueprintjs/core';
import { ComparisonIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HaltNote } from '#renderer/components/halt.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { PaintingImage } from '#renderer/components/painting-image.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { Sparkline } from '#renderer/components/sparkline.tsx';
import { byline } from '#renderer/components/work-label.tsx';
import { workspacePath } from '#renderer/lib/paths.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { period as periods, type Period, type ScreenedWork } from '#shared/contract/screener.ts';
import type { Basis } from '#shared/screener/figures.ts';
import { figureNames, type FigureName } from '#shared/screener/screen.ts';
import { figureLabel } from '#shared/screener/wording.ts';
import { FigureOf } from './figure-value.tsx';

type Line = readonly [FigureName, Period];

/** Every figure but the year, which is under the title; then the change over every period. */
const lines: readonly Line[] = [
  ...figureNames.filter((name) => name !== 'year' && name !== 'change').map((name): Line => [name, 'issue']),
  ...periods.options.map((period): Line => ['change', period]),
];

function Trend({ work }: { work: ScreenedWork }): ReactNode {
  const years = useApi('paintings.detail', { painting_id: work.id, currency: work.curr }).data?.data
    .evolution_list;
  return years && <Sparkline values={years.map((year) => year.totalValue)} />;
}

interface Props extends Pick<Basis, 'portfolio'> {
  readonly works: readonly ScreenedWork[];
  readonly onClose: () => void;
}

export function Comparison({ works, portfolio, onClose }: Props): ReactNode {
  const { t } = useTranslation(['screener', 'common']);
  const language = useLanguage();
  const row = (label: string, cell: (work: ScreenedWork) => ReactNode): ReactNode => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {works.map((work) => (
        <td key={work.id}>{cell(work)}</td>
      ))}
    </tr>
  );
  return (
    <Modal title={t('compare.title')} icon={<ComparisonIcon />} onClose={onClose}>
      <div className="comparison" role="group" aria-label={t('compare.title')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {works.map((work) => (
                <th key={work.id} scope="col">
                  <PaintingImage file={work.cover_thumb} alt="" size="card" />
                  <span className="serif">{work.title[language]}</span>
                  <small className="muted">{byline(work)}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(t('title'), (work) => (
              <>
                <SaleState painting={work} />
                <HaltNote halt={work.halt} />
              </>
            ))}
            {lines.map(([name, period]) =>
              row(figureLabel(name, period)[language], (work) => (
                <FigureOf name={name} work={work} basis={{ period, portfolio }} />
              )),
            )}
            {row(t('compare.trend'), (work) => (
              <Trend work={work} />
            ))}
            {row(t('compare.orders'), (work) => (
              <LinkButton size="small" to={workspacePath(work.id)} text={t('compare.trade')} />
            ))}
          </tbody>
        </table>
      </div>
      <div className="modal-actions">
        <Button text={t('common:close')} onClick={onClose} />
      </div>
    </Modal>
  );
}
