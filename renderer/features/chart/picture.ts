import type { IChartApi } from 'lightweight-charts';
import { token } from '#renderer/lib/theme.ts';

const MARGIN = 12;
const TITLE_HEIGHT = 40;
const KEY_HEIGHT = 18;

/** The chart as a PNG, under its title and above the keys of the legend in `figure`. */
export async function pictureOf(
  chart: IChartApi,
  title: string,
  figure: HTMLElement,
): Promise<Uint8Array<ArrayBuffer>> {
  const drawn = chart.takeScreenshot(true);
  const keys = [...figure.querySelectorAll<HTMLElement>('.chart-key')];
  const ratio = devicePixelRatio;
  const [width, height] = [drawn.width / ratio, drawn.height / ratio];
  const canvas = new OffscreenCanvas(
    drawn.width,
    Math.ceil((TITLE_HEIGHT + height + keys.length * KEY_HEIGHT + MARGIN) * ratio),
  );
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('A new canvas has no 2D context');
  pen.fillStyle = token('--panel');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(ratio, ratio);
  pen.drawImage(drawn, 0, TITLE_HEIGHT, width, height);
  pen.font = `16px ${token('--serif')}`;
  pen.fillStyle = token('--text');
  pen.fillText(title, MARGIN, TITLE_HEIGHT - MARGIN, width - 2 * MARGIN);
  pen.font = `11px ${token('--sans')}`;
  for (const [index, key] of keys.entries()) {
    pen.fillStyle = token(key.dataset['colour'] ?? '--muted');
    pen.fillText(key.textContent, MARGIN, TITLE_HEIGHT + height + (index + 1) * KEY_HEIGHT);
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
