import { Button } from '@blueprintjs/core';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { buyPath } from '#renderer/lib/paths.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import type { Painting } from '#shared/contract/catalogue.ts';
import { hasEnded, isOnSale, Market } from '#shared/parts.ts';

const Loaded = lazy(async () => ({ default: (await import('./resale-dialog.tsx')).ResaleDialog }));

/** The secondary market's dialog, for a verified member. Its code loads when it first opens. */
function ResaleDialog(props: { paintingId: string; onClose: () => void }): ReactNode {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}

/** Leads a visitor to the login page, and a member to the primary page or the secondary dialog. An announced or ended work has none. */
export function BuyButton({ painting }: { painting: Painting }): ReactNode {
  const { t } = useTranslation('buy');
  const member = useMember();
  const [open, setOpen] = useState(false);
  if (painting.market === Market.announced || hasEnded(painting)) return null;
  const next = buyPath(painting.id, painting.listing_price.currency);
  const onSale = isOnSale(painting.market) && painting.available_part > 0;
  const look = {
    intent: 'primary',
    size: 'large',
    text: t('now'),
    disabled: Boolean(painting.halt) || (member !== null && !onSale),
  } as const;
  // The page's guard knows what to ask of a member who may not buy yet.
  if (painting.market !== Market.resale || member?.iev !== 1 || member.must_change_password)
    return <LinkButton {...look} to={member ? next : '/login'} state={{ next }} />;
  return (
    <>
      <Button {...look} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <ResaleDialog paintingId={painting.id} onClose={() => setOpen(false)} />}
    </>
  );
}
