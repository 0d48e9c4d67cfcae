import type { ReactNode } from 'react';

/** A picture hanging from its rail. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 24 24" fill="none" stroke="var(--accent)" aria-hidden>
      <path d="M1 3h22" strokeWidth={2} />
      <path d="M8.5 3v7M15.5 3v7" />
      <path d="M4.75 10.25h14.5v11h-14.5z" strokeWidth={1.5} />
      <path d="M8 13.5h8V18H8z" fill="var(--accent)" stroke="none" />
    </svg>
  );
}
