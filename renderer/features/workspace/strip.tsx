import { Button } from '@blueprintjs/core';
import { ResetIcon, StarEmptyIcon, StarIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Amount, Count, Percentage, Private } from '#renderer/components/figures.tsx';
import { SaleState } from '#renderer/components/sale-state.tsx';
import { useLiveBook, useLiveFresh } from '#renderer/lib/live.ts';
import { artistPath, workspacePath } from '#renderer/lib/paths.ts';
import { useBooks } from '#renderer/lib/queries.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { useTradedPainting } from '#renderer/lib/use-painting.ts';
import { percentChange } from '#shared/money/money.ts';
import { hasEnded, Market } from '#shared/parts.ts';
import { AlertButton } from '../alerts/index.ts';
import { NewWindowButton } from '../windows/index.ts';
import { Change } from './change.tsx';
import { MovingPrice } from './moving-price.tsx';

function Figure({ name, label, children }: { name: string; label: string; children: ReactNode }): ReactNode {
  return (
    <div className={`strip-${name}`}>
      <dt className="eyebrow">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** From the member's books, so that it is the figure that Portfolio shows. */
function Gain({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('workspace');
  const holding = useBooks('books.portfolio', {}).data?.holdings.find(({ painting }) => painting.id === id);
  if (!holding) return null;
  const { gain, cost, value } = holding;
  return (
    <Figure name="gain" label={t('gain')}>
      <Private>
        <Amount signed value={gain} />{' '}
        <small>
          <Percentage value={percentChange(cost.cents, value.cents)} />
        </small>
      </Private>
    </Figure>
  );
}

/** The chosen painting's label and its figures. */
export function Quote({ id }: { id: string }): ReactNode {
  const { t } = useTranslation(['workspace', 'common']);
  const language = useLanguage();
  const { painting } = useTradedPainting(id);
  const book = useLiveBook(id).data?.data;
  const fresh = useLiveFresh();
  const member = useMember();
  if (!painting) return <div className="strip-label" />;
  const resale = painting.market === Market.resale;
  const priceName = t(resale ? (hasEnded(painting) ? 'common:lastMark' : 'common:mark') : 'common:partPrice');
  return (
    <>
      <div className="strip-label">
        <p className="strip-title serif" title={painting.title[language]}>
          {painting.title[language]}
          {painting.year !== null && <span className="muted">, {painting.year}</span>}
        </p>
        <p>
          <Link to={artistPath(painting.artist.id)}>{painting.artist.name}</Link>
          <span className="muted"> · {painting.symbol}</span>
          {hasEnded(painting) && (
            <strong>
              {' · '}
              <SaleState painting={painting} />
            </strong>
          )}
        </p>
      </div>
      <dl className="strip-figures">
        <Figure name="mark" label={fresh ? priceName : t('stale')}>
          <span title={resale ? t('common:markHint') : undefined}>
            <MovingPrice value={painting.listing_price} />
          </span>
        </Figure>
        {resale && (
          <>
            <Figure name="day" label={t('day')}>
              <span title={t('dayHint')}>
                <Change value={painting.day_percentage} />
              </span>
            </Figure>
            <Figure name="change" label={t('change')}>
              <Change value={painting.percentage} />
            </Figure>
          </>
        )}
        {resale && (
          <Figure name="last" label={t('common:lastTrade')}>
            <Amount value={painting.last_price ?? null} />
          </Figure>
        )}
        <Figure name="bid" label={t('bid')}>
          <Amount value={book?.bids[0]?.price ?? null} />
        </Figure>
        <Figure name="ask" label={t('ask')}>
          <Amount value={book?.asks[0]?.price ?? null} />
        </Figure>
        <Figure name="holding" label={t('holding')}>
          <Count value={painting.part_quantity} own />
        </Figure>
        <Gain id={id} />
        <Figure name="wallet" label={t('common:wallet')}>
          <Amount value={member?.wallet_amount ?? null} own />
        </Figure>
      </dl>
    </>
  );
}

interface ActionsProps {
  readonly id: string;
  readonly watched: boolean;
  readonly onToggle: () => void;
  readonly onReset: () => void;
}

export function Actions({ id, watched, onToggle, onReset }: ActionsProps): ReactNode {
  const { t } = useTranslation('workspace');
  const { painting } = useTradedPainting(id);
  return (
    <div className="strip-actions">
      {!(painting && hasEnded(painting)) && <AlertButton paintingId={id} />}
      <Button
        variant="minimal"
        icon={watched ? <StarIcon /> : <StarEmptyIcon />}
        title={t('watch')}
        aria-label={t('watch')}
        aria-pressed={watched}
        onClick={onToggle}
      />
      <Button
        variant="minimal"
        icon={<ResetIcon />}
        title={t('reset')}
        aria-label={t('reset')}
        onClick={onReset}
      />
      <NewWindowButton view="workspace" page={workspacePath(id)} />
    </div>
  );
}
