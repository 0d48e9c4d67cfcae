import { DossierSection } from '../../dossiers/dossier-section.tsx';
import { Consignor } from './consignor.tsx';
import { Dividends } from './dividends.tsx';
import { Notices } from './notices.tsx';
import { Offers } from './offers.tsx';
import { SaleTerms } from './sale-terms.tsx';
import { Sale } from './sale.tsx';
import type { PaintingSection } from './section.ts';
import { Settlement } from './settlement.tsx';
import { Valuations } from './valuations.tsx';
import { Work } from './work.tsx';

/** A painting's page, from top to bottom. */
export const sections: readonly PaintingSection[] = [
  { reads: 'paintings show', Section: Work },
  { reads: 'paintings show', Section: Sale },
  { reads: 'sale show', Section: SaleTerms },
  { reads: 'consignors of', Section: Consignor },
  { reads: 'offers list', Section: Offers },
  { reads: 'paintings settlement', Section: Settlement },
  { reads: 'dossier show', Section: DossierSection },
  { reads: 'valuations list', Section: Valuations },
  { reads: 'dividends list', Section: Dividends },
  { reads: 'notices list', Section: Notices },
];
