import type { ReactNode } from 'react';
import { NoticesPanel } from '../../notices/notices-panel.tsx';
import type { SectionProps } from './section.ts';

export function Notices({ painting }: SectionProps): ReactNode {
  return <NoticesPanel symbol={painting.symbol} />;
}
