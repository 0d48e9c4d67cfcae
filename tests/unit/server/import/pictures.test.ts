import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { checkPicture, MAX_PICTURE_BYTES } from '#server/platform/files/pictures.ts';

const canvas = createCanvas(960, 480);
canvas.getContext('2d').fillRect(10, 10, 500, 300);

test.each([
  ['jpg', canvas.toBuffer('image/jpeg')],
  ['png', canvas.toBuffer('image/png')],
  ['webp', canvas.toBuffer('image/webp')],
])('knows a %s by its content, and notices when it is cut short', async (extension, content) => {
  const picture = await checkPicture(content);
  if (!picture.ok) throw new Error(picture.fault);
  expect(picture.full).toEqual({ extension, content });
  expect(await loadImage(picture.thumbnail.content)).toMatchObject({ width: 480, height: 240 });
  expect(await checkPicture(content.subarray(0, -40))).toEqual({ ok: false, fault: 'damaged' });
});

test('refuses other formats, and sizes past the limits', async () => {
  const huge = canvas.toBuffer('image/png');
  huge.writeUInt32BE(60_000, 16);
  huge.writeUInt32BE(60_000, 20);
  expect(await checkPicture(huge)).toMatchObject({ fault: 'too_many_pixels' });
  expect(await checkPicture(Buffer.alloc(MAX_PICTURE_BYTES + 1))).toMatchObject({ fault: 'too_many_bytes' });
  expect(await checkPicture(Buffer.from('<svg width="1" height="1"/>'))).toMatchObject({
    fault: 'unknown_format',
  });
});

test('shrinks a very wide picture in proportion', async () => {
  const picture = await checkPicture(createCanvas(8192, 20).toBuffer('image/png'));
  expect(picture.ok && (await loadImage(picture.full.content))).toMatchObject({ width: 4096, height: 10 });
});
