/** Draws the practice catalogue on a thread of its own, and posts each work's pictures in catalogue order. */
import { parentPort } from 'node:worker_threads';
import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { FileContent } from '#server/platform/files/files.ts';
import { fitWithin, THUMBNAIL_PX } from '#server/platform/files/thumbnail.ts';
import { practiceArtists } from './art/catalogue.ts';
import { drawPainting, drawPortrait } from './art/draw.ts';
import type { Pictures } from './studio.ts';

const DETAIL_PX = { width: 360, height: 270 };

async function toJpeg(canvas: Canvas): Promise<FileContent> {
  return { extension: 'jpg', content: await canvas.encode('jpeg', 85) };
}

/** Two close views, from the upper left and the lower right. They keep the canvas's own pixels, which costs least. */
function cutDetails(canvas: Canvas): Promise<FileContent>[] {
  const [width, height] = [
    Math.min(DETAIL_PX.width, canvas.width),
    Math.min(DETAIL_PX.height, canvas.height),
  ];
  return [0.15, 0.85].map((along) => {
    const detail = createCanvas(width, height);
    const [left, top] = [
      Math.round((canvas.width - width) * along),
      Math.round((canvas.height - height) * along),
    ];
    detail.getContext('2d').drawImage(canvas, left, top, width, height, 0, 0, width, height);
    return toJpeg(detail);
  });
}

for (const artist of practiceArtists) {
  for (const [rank, work] of artist.paintings.entries()) {
    const canvas = drawPainting(artist.style, work);
    const [thumbnail, cover, ...details] = await Promise.all([
      fitWithin(canvas, THUMBNAIL_PX),
      toJpeg(canvas),
      ...cutDetails(canvas),
    ]);
    const portrait = rank === 0 ? await toJpeg(drawPortrait(artist)) : undefined;
    parentPort?.postMessage({ cover, thumbnail, details, portrait } satisfies Pictures);
  }
}
