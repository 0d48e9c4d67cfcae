import type { ReactNode } from 'react';
import { describeTerms, shareText } from '#shared/offers/terms.ts';
import { describeSource, type ShownTerms } from '#shared/office/commands/exit-terms.ts';
import { Actions, CommandButton, Panel, Reading, useRead, useText } from '../../../kit.ts';
import { OfferTable } from '../../offers/offer-table.tsx';
import { texts } from '../../offers/texts.ts';
import type { SectionProps } from './section.ts';

function TermsButton({
  symbol: painting,
  source,
  vote_days,
  quorum,
  majority,
  contract,
}: ShownTerms): ReactNode {
  const t = useText();
  if (source === 'sale') return null;
  const current = { days: String(vote_days), quorum: t(shareText(quorum)), majority: t(shareText(majority)) };
  return source === 'planned' ? (
    <CommandButton name="terms set" size="small" preset={{ painting, contract: '' }} initial={current} />
  ) : (
    <CommandButton
      name="terms set"
      size="small"
      title={t(texts.contract)}
      preset={{ painting }}
      initial={contract === null ? {} : { ...current, contract }}
    />
  );
}

export function Offers({ painting: { symbol, sale, offer, mark, life } }: SectionProps): ReactNode {
  const t = useText();
  const query = useRead('terms show', { painting: symbol });
  const isAnnounced = sale === 'announced';
  const actions = offer === null && life === 'active' && (
    <Actions>
      {query.data && <TermsButton {...query.data} />}
      {!isAnnounced && (
        <CommandButton
          name="offers open"
          size="small"
          preset={{ painting: symbol }}
          initial={{ currency: mark?.curr }}
        />
      )}
    </Actions>
  );
  return (
    <Panel title={t(texts.section)} aside={actions} flush>
      <div className="panel-body">
        <Reading query={query}>
          {(terms) => (
            <p>
              {t(describeTerms(terms))} <span className="muted">{t(describeSource(terms))}</span>
            </p>
          )}
        </Reading>
      </div>
      {!isAnnounced && <OfferTable painting={symbol} />}
    </Panel>
  );
}
