import './picture-viewer.css';
import { Button } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon, CrossIcon, ZoomInIcon, ZoomOutIcon } from '@blueprintjs/icons';
import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { PaintingImage } from './painting-image.tsx';

const MAX_ZOOM = 4;
const PAN_PX = 80;
const arrows: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Slide {
  readonly file: string | null;
  readonly fallback?: string | null;
  readonly title: string;
  readonly caption: ReactNode;
}

interface Props {
  readonly slides: readonly Slide[];
  readonly index: number;
  readonly onIndex: (index: number) => void;
  readonly onClose: () => void;
}

/** Pictures as large as the window. The arrow keys go from one to the next, or move across one that is zoomed. */
export function PictureViewer({ slides, index, onIndex, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  /** The point of the picture in the middle of the stage, as shares of its sides. */
  const centre = useRef({ x: 0.5, y: 0.5 });
  const slide = slides[index];

  useLayoutEffect(() => {
    dialog.current?.showModal();
    stage.current?.focus();
  }, []);
  useLayoutEffect(() => {
    const box = stage.current;
    box?.scrollTo(
      box.clientWidth * (centre.current.x * zoom - 0.5),
      box.clientHeight * (centre.current.y * zoom - 0.5),
    );
  }, [zoom]);

  function zoomTo(level: number): void {
    const box = stage.current;
    if (!box) return;
    centre.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    setZoom(Math.min(MAX_ZOOM, Math.max(1, level)));
  }

  function step(by: number): void {
    setZoom(1);
    onIndex((index + by + slides.length) % slides.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A page behind may listen for the same keys.
    event.stopPropagation();
    const arrow = arrows[event.key];
    const level = { '+': zoom + 1, '=': zoom + 1, '-': zoom - 1, '0': 1 }[event.key];
    if (level !== undefined) zoomTo(level);
    else if (!arrow) return;
    else if (zoom > 1) stage.current?.scrollBy(arrow[0] * PAN_PX, arrow[1] * PAN_PX);
    else step(arrow[0]);
    event.preventDefault();
  }

  return (
    <dialog
      ref={dialog}
      className="picture-viewer"
      aria-label={t('viewer.title')}
      onClose={onClose}
      onKeyDown={onKeyDown}
    >
      <div
        ref={stage}
        className="picture-viewer-stage"
        role="group"
        aria-label={t('viewer.keys')}
        tabIndex={0}
        data-zoomed={zoom > 1}
        onDoubleClick={() => zoomTo(zoom > 1 ? 1 : 2)}
        onPointerMove={({ buttons, currentTarget, movementX, movementY }) => {
          if (buttons === 1) currentTarget.scrollBy(-movementX, -movementY);
        }}
      >
        <div style={{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}>
          {slide && (
            <PaintingImage
              file={slide.file}
              fallback={slide.fallback ?? null}
              alt={slide.title}
              size="fill"
            />
          )}
        </div>
      </div>
      <footer>
        <div aria-live="polite">
          <h2 className="serif">{slide?.title}</h2>
          <p className="muted">{slide?.caption}</p>
        </div>
        <Control name="zoomOut" icon={<ZoomOutIcon />} onClick={() => zoomTo(zoom - 1)} />
        <span className="figure">{t('viewer.zoom', { percent: zoom * 100 })}</span>
        <Control name="zoomIn" icon={<ZoomInIcon />} onClick={() => zoomTo(zoom + 1)} />
        {slides.length > 1 && (
          <>
            <Control name="previous" icon={<ChevronLeftIcon />} onClick={() => step(-1)} />
            <span className="figure">{t('viewer.position', { index: index + 1, total: slides.length })}</span>
            <Control name="next" icon={<ChevronRightIcon />} onClick={() => step(1)} />
          </>
        )}
        <Button icon={<CrossIcon />} text={t('close')} onClick={() => dialog.current?.close()} />
      </footer>
    </dialog>
  );
}

/** Never disabled: a button that loses the focus would take the keyboard with it. */
function Control({
  name,
  ...button
}: {
  name: 'zoomOut' | 'zoomIn' | 'previous' | 'next';
  icon: ReactElement;
  onClick: () => void;
}): ReactNode {
  const label = useTranslation().t(`viewer.${name}`);
  return <Button variant="minimal" aria-label={label} title={label} {...button} />;
}
