import { imageSize } from 'image-size';
import QRCode from 'qrcode';
import { formatShare } from '#shared/certificates/figures.ts';
import type { Statement } from '#shared/certificates/statement.ts';
import { PARTS_PER_CM2 } from '#shared/parts.ts';
import { fill, type Language, type Text } from '#shared/text.ts';
import { colours, type Box, type Sheet, type Style } from './sheet.ts';
import { wording } from './wording.ts';

const PAGE = { width: 595.28, height: 841.89 };
const MARGIN = 62;
const WIDTH = PAGE.width - 2 * MARGIN;
const QR_SIDE = 136;
/** Past this length, less error correction keeps the modules large enough to scan. */
const LONG_CODE = 700;
const LABEL: Style = { size: 7.5, face: 'bold', colour: colours.gold, spacing: 1.3 };

const line = (y: number, height: number): Box => ({ x: MARGIN, y, width: WIDTH, height });

function drawHeading(sheet: Sheet, statement: Statement, language: Language): void {
  for (const [inset, weight] of [
    [24, 1.4],
    [28.5, 0.4],
  ] as const) {
    sheet.pdf
      .rect(inset, inset, PAGE.width - 2 * inset, PAGE.height - 2 * inset)
      .lineWidth(weight)
      .stroke(colours.gold);
  }
  sheet.write(statement.marketplaceName.toUpperCase(), line(50, 16), { ...LABEL, size: 10, spacing: 3 });
  sheet.write(wording.heading[language], line(66, 44), { size: 31 });
  if (!statement.practice) return;
  const band = { x: MARGIN + 50, y: 114, width: WIDTH - 100, height: 19 };
  sheet.pdf.rect(band.x, band.y, band.width, band.height).lineWidth(0.7).stroke(colours.mark);
  sheet.write(wording.practice[language], band, { ...LABEL, size: 9, colour: colours.mark, spacing: 1 });
}

function drawPicture(sheet: Sheet, picture: Buffer | undefined, language: Language): void {
  const wall = line(157, 258);
  if (!picture) {
    sheet.pdf.rect(wall.x, wall.y, wall.width, wall.height).fill(colours.wall);
    sheet.write(wording.noPicture[language], wall, { size: 12, face: 'italic', colour: colours.muted });
    return;
  }
  const pixels = imageSize(picture);
  const scale = Math.min((wall.width - 10) / pixels.width, wall.height / pixels.height);
  const [width, height] = [pixels.width * scale, pixels.height * scale];
  const [x, y] = [(PAGE.width - width) / 2, wall.y + (wall.height - height) / 2];
  sheet.pdf.image(picture, x, y, { width, height });
  sheet.pdf
    .rect(x - 5, y - 5, width + 10, height + 10)
    .lineWidth(0.5)
    .stroke(colours.gold);
}

function drawHolding(sheet: Sheet, statement: Statement, language: Language): void {
  const { parts, totalParts } = statement;
  sheet.write(statement.title[language], line(428, 34), { size: 21, face: 'italic' });
  sheet.write(`${statement.artist} · ${statement.symbol}`, line(461, 22), {
    size: 13,
    colour: colours.muted,
  });
  sheet.write(wording.holder[language], line(498, 12), LABEL);
  sheet.write(statement.holder, line(510, 40), { size: 27 });
  const figures = [
    [wording.parts, fill(wording.outOf, { parts, total: totalParts })[language]],
    [
      wording.surface,
      `${(parts / PARTS_PER_CM2).toLocaleString(language, { maximumFractionDigits: 2 })} cm²`,
    ],
    [wording.share, formatShare(statement, language)],
  ] as const;
  for (const y of [562, 620])
    sheet.pdf
      .moveTo(MARGIN, y)
      .lineTo(MARGIN + WIDTH, y)
      .lineWidth(0.4)
      .stroke(colours.gold);
  for (const [index, [label, value]] of figures.entries()) {
    const column = { x: MARGIN + (index * WIDTH) / 3, width: WIDTH / 3 };
    sheet.write(label[language], { ...column, y: 572, height: 12 }, LABEL);
    sheet.write(value, { ...column, y: 585, height: 26 }, { size: 18 });
  }
}

/** The words that say how the parts were acquired. */
type Origin = Readonly<Record<'purchaser' | 'notice', Text>>;

function drawRecord(sheet: Sheet, statement: Statement, language: Language, origin: Origin): void {
  const width = WIDTH - QR_SIDE - 24;
  const fact = (label: string, value: string, box: Box): void => {
    sheet.write(label, { ...box, height: 12 }, { ...LABEL, align: 'left' });
    sheet.write(value, { ...box, y: box.y + 11 }, { size: 13, align: 'left' });
  };
  const half = { y: 682, width: width / 2, height: 22 };
  const day = new Date(statement.date).toLocaleDateString(language === 'en' ? 'en-GB' : 'fr', {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  fact(origin.purchaser[language], statement.purchaser, { x: MARGIN, y: 640, width, height: 26 });
  fact(wording.reference[language], statement.reference, { ...half, x: MARGIN });
  fact(wording.date[language], day, { ...half, x: MARGIN + half.width });
  const small = { size: 9, colour: colours.muted, align: 'left' } as const;
  sheet.write(origin.notice[language], { x: MARGIN, y: 728, width, height: 50 }, small);
  if (sheet.unprintable.size > 0)
    sheet.write(wording.gaps[language], line(786, 14), { ...small, colour: colours.mark });
}

function drawCode({ pdf }: Sheet, code: string): void {
  const errorCorrectionLevel = code.length > LONG_CODE ? 'L' : 'M';
  const { modules } = QRCode.create([{ mode: 'byte', data: Buffer.from(code) }], { errorCorrectionLevel });
  pdf
    .save()
    .translate(MARGIN + WIDTH - QR_SIDE, 641)
    .scale(QR_SIDE / modules.size);
  for (const [index, dark] of modules.data.entries()) {
    if (dark) pdf.rect(index % modules.size, Math.floor(index / modules.size), 1, 1);
  }
  pdf.fill('#000000').restore();
}

/** Certificates that people hold are verified against this page: to change it, see `editions.ts`. */
export function drawFramedPage(
  sheet: Sheet,
  code: string,
  statement: Statement,
  language: Language,
  picture?: Buffer,
  origin: Origin = wording,
): void {
  drawHeading(sheet, statement, language);
  drawPicture(sheet, picture, language);
  drawHolding(sheet, statement, language);
  drawRecord(sheet, statement, language, origin);
  drawCode(sheet, code);
}

/** A band across the picture. Like the page, it is verified, and so never changes. */
export function drawRetiredBand(sheet: Sheet, language: Language): void {
  const { x, y, width, height } = line(256, 60);
  sheet.pdf.rect(x, y, width, height).fill('#ffffff');
  sheet.pdf.rect(x, y, width, height).lineWidth(1.4).stroke(colours.mark);
  sheet.write(wording.retired[language], line(y + 8, 26), {
    ...LABEL,
    size: 18,
    colour: colours.mark,
    spacing: 2,
  });
  sheet.write(wording.noRight[language], line(y + 34, 18), { size: 11, colour: colours.mark });
}
