import './painting-image.css';
import { MediaIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDIA_PREFIX } from '#shared/ipc/bridge.ts';
import { useTerminal } from '../lib/terminal.ts';

interface Props {
  readonly file: string | null;
  /** Tried when `file` cannot be had: offline, the thumbnail may be the only copy. */
  readonly fallback?: string | null;
  /** Empty when the title stands beside it. */
  readonly alt: string;
  readonly size: 'thumb' | 'card' | 'full' | 'fill';
}

/** A painting on its piece of wall, whole and in its own proportions. */
export function PaintingImage(props: Props): ReactNode {
  // A file that failed gets another chance when the connection changes.
  const online = useTerminal((state) => state.connection.status === 'online');
  return (
    <div className={`painting-image painting-image-${props.size}`}>
      <Picture key={String(online)} {...props} />
    </div>
  );
}

function Picture({ file, fallback, alt, size }: Props): ReactNode {
  const { t } = useTranslation();
  const [failed, setFailed] = useState<readonly string[]>([]);
  const source = [file, fallback].find((each) => each && !failed.includes(each));
  if (source) {
    return (
      <img
        src={MEDIA_PREFIX + source}
        alt={alt}
        draggable={false}
        onError={() => setFailed([...failed, source])}
      />
    );
  }
  return (
    <span className="painting-image-missing">
      <MediaIcon />
      {size !== 'thumb' && t('noImage')}
    </span>
  );
}
