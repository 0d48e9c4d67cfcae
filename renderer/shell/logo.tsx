import type { ReactNode } from 'react';

/** A picture hanging from its rail, as in the app's icon. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="160 160 704 704" fill="var(--accent)" aria-hidden>
      <rect x="160" y="192" width="704" height="64" rx="16" />
      <circle cx="512" cy="256" r="44" />
      <path fillRule="evenodd" d="M256 416h512v416H256zM320 480v288h384V480z" />
      <path d="M368 432 512 272l144 160" fill="none" stroke="var(--accent)" strokeWidth="32" />
      <path d="M352 736v-48l96-96 64 56 160-136v224z" fill="var(--text)" />
    </svg>
  );
}
