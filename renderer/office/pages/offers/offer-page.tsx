import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatCount } from '#shared/money/format.ts';
import { leastShare } from '#shared/offers/split.ts';
import { describeTerms, partsNeeded } from '#shared/offers/terms.ts';
import { moneyStates, resaleRightLabel, type OfferRow } from '#shared/office/commands/offers.ts';
import {
  Actions,
  Amount,
  Banner,
  Columns,
  CommandButton,
  Count,
  Fact,
  Facts,
  Instant,
  PageHeader,
  Panel,
  Reading,
  Status,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { MemberLink } from '../members/parts.tsx';
import { OfferStatus } from './offer-table.tsx';
import { texts } from './texts.ts';

function OfferActions({ offer_id, money, state, symbol }: OfferRow): ReactNode {
  const preset = { offer: offer_id ?? '' };
  return (
    <Actions>
      {money === 'held' && <CommandButton name="offers withdraw" preset={preset} />}
      {state === 'ACCEPTED' && (
        <CommandButton name="offers settle" intent="primary" preset={{ painting: symbol }} />
      )}
      {money === 'owed' && <CommandButton name="offers reverse" preset={preset} />}
      {money === 'owed' && <CommandButton name="offers refund" intent="primary" preset={preset} />}
    </Actions>
  );
}

function Vote({ state, terms, eligible_part, voted_part, tally }: OfferRow): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const needed = (parts: number): string => t(texts.needed, { parts: formatCount(parts, language) });
  return (
    <Panel title={t(texts.vote)} aside={<OfferStatus state={state} />}>
      <Facts as="cards">
        <Fact label={t(texts.counted)} note={t(texts.countedNote)}>
          <Count value={eligible_part} />
        </Fact>
        <Fact label={t(texts.turnout)} note={needed(partsNeeded(terms.quorum, eligible_part))}>
          <Count value={voted_part} />
        </Fact>
        {tally && (
          <>
            <Fact label={t(texts.accepted)} note={needed(partsNeeded(terms.majority, voted_part))}>
              <Count value={tally.accepted_part} />
            </Fact>
            <Fact label={t(texts.refused)}>
              <Count value={tally.refused_part} />
            </Fact>
          </>
        )}
      </Facts>
      <p className="muted">
        {t(describeTerms(terms))} {state === 'OPEN' && t(texts.sealed)}
      </p>
    </Panel>
  );
}

function Money({ price, costs, resale_right, net, total_part, mark, money }: OfferRow): ReactNode {
  const t = useText();
  const status = <Status tone={money === 'owed' ? 'warning' : 'plain'}>{t(moneyStates[money])}</Status>;
  return (
    <Panel title={t(texts.money)} aside={status}>
      <Facts>
        <Fact label={t(texts.price)}>
          <Amount value={price} />
        </Fact>
        {costs.map(({ label, amount }, place) => (
          <Fact key={place} label={label}>
            <Amount value={{ ...amount, value: -amount.value }} />
          </Fact>
        ))}
        <Fact label={t(resaleRightLabel)}>
          {resale_right.value === 0 ? (
            t(texts.none)
          ) : (
            <Amount value={{ ...resale_right, value: -resale_right.value }} />
          )}
        </Fact>
        <Fact label={t(texts.net)}>
          <Amount value={net} />
        </Fact>
        <Fact label={t(texts.perPart)}>
          <Amount value={wireMoney.encode(leastShare(wireMoney.decode(net), 1, total_part))} />
        </Fact>
        <Fact label={t(texts.mark)}>
          <Amount value={mark} />
        </Fact>
      </Facts>
    </Panel>
  );
}

function Details(offer: OfferRow): ReactNode {
  const t = useText();
  const { symbol, buyer_email } = offer;
  return (
    <Panel title={t(texts.details)}>
      <Facts>
        <Fact label={t(texts.painting)}>
          <Link to={`/paintings/${symbol}`}>{`${symbol} · ${t(offer.painting_title)}`}</Link>
        </Fact>
        <Fact label={t(texts.buyer)}>{offer.buyer}</Fact>
        <Fact label={t(texts.member)}>{buyer_email === null ? '—' : <MemberLink email={buyer_email} />}</Fact>
        <Fact label={t(texts.bankReference)}>{offer.bank_reference ?? '—'}</Fact>
        <Fact label={t(texts.opened)}>
          <Instant value={offer.opened_at} />
        </Fact>
        <Fact label={t(texts.deadline)}>
          <Instant value={offer.deadline} />
        </Fact>
        <Fact label={t(texts.closed)}>
          <Instant value={offer.closed_at} />
        </Fact>
      </Facts>
    </Panel>
  );
}

export function OfferPage(): ReactNode {
  const t = useText();
  const { reference = '' } = useParams();
  const query = useRead('offers show', { offer: reference });
  const { data: shown } = query;
  return (
    <>
      <PageHeader
        title={shown ? t(texts.heading, { title: shown.painting_title }) : t(texts.offer)}
        lead={shown?.offer_id}
        aside={shown && <OfferActions {...shown} />}
      />
      <Reading query={query}>
        {(offer) => (
          <>
            {offer.reason !== null && (
              <Banner intent="warning">{t(texts.withdrawn, { reason: offer.reason })}</Banner>
            )}
            <Vote {...offer} />
            <Columns>
              <Money {...offer} />
              <Details {...offer} />
            </Columns>
          </>
        )}
      </Reading>
    </>
  );
}
