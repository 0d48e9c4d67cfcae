import './palette.css';
import type { ReactNode } from 'react';
import { isMac } from '#renderer/lib/commands.ts';
import { keyCaps } from '#renderer/lib/keys.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';

export function KeyCaps({ keys }: { keys: string }): ReactNode {
  return (
    <span className="key-caps">
      {keyCaps(keys, useLanguage(), isMac).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}
