import './avatar.css';
import { useState, type ReactNode } from 'react';
import type { Profile } from '#shared/contract/accounts.ts';
import { MEDIA_PREFIX } from '#shared/ipc/bridge.ts';
import { useTerminal } from '../lib/terminal.ts';

/** The member's picture, or their initials. It always stands beside their name, so it says nothing itself. */
export function Avatar({ member, size }: { member: Profile; size: 'small' | 'large' }): ReactNode {
  const status = useTerminal((state) => state.connection.status);
  const [failed, setFailed] = useState('');
  // A file that failed gets another chance when the connection changes.
  const attempt = `${member.img} ${status}`;
  const initials = [member.first_name, member.last_name].map((name) => /\p{L}/u.exec(name)?.[0]).join('');
  return (
    <span className={`avatar avatar-${size}`} data-initials={initials} aria-hidden>
      {member.img && failed !== attempt && (
        <img src={MEDIA_PREFIX + member.img} alt="" draggable={false} onError={() => setFailed(attempt)} />
      )}
    </span>
  );
}
