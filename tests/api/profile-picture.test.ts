import { createCanvas } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import { expect } from 'vitest';
import { tally, test } from '../support/market-test.ts';

function picture(colour, format = 'image/png') {
  const canvas = createCanvas(900, 600);
  const pen = canvas.getContext('2d');
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 900, 600);
  return canvas.toBuffer(format as 'image/png');
}

async function post(market, member, body, { path = '/user/profile-image', headers = {} } = {}) {
  const response = await fetch(market.url + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${member.session.access_token}`, connection: 'close', ...headers },
    body,
  });
  return JSON.parse(await response.text());
}

function form(content, field = 'image') {
  const body = new FormData();
  body.set(field, new Blob([content], { type: 'image/png' }), 'me.png');
  return body;
}

test('a picture is stored small and upright, without its metadata', async ({ market }) => {
  const jpeg = picture('teal', 'image/jpeg');
  // An Exif segment that says “turn a quarter”, with some text after its one entry.
  const exif = Buffer.concat([
    Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex'),
    Buffer.from('taken at home'),
  ]);
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  const photo = Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
  const { data } = await post(market, await market.addMember(), form(photo));
  const stored = Buffer.from(await (await fetch(data.base_url + data.img)).arrayBuffer());
  expect(imageSize(stored)).toMatchObject({ width: 320, height: 480, type: 'jpg' });
  expect(stored.includes('taken at home')).toBe(false);
});

test('a replaced picture is removed once nobody uses it', async ({ market }) => {
  const [first, second] = [await market.addMember(), await market.addMember()];
  const set = async (member, colour) => (await post(market, member, form(picture(colour)))).data.img;
  const shared = await set(first, 'red');
  const status = async () => (await fetch(`${market.url}/${shared}`, { method: 'HEAD' })).status;
  expect(await set(second, 'red')).toBe(shared);
  await set(first, 'blue');
  expect(await status()).toBe(200);
  await set(second, 'green');
  expect(await status()).toBe(404);
});

test('what is not a bearable picture is refused with its cause', async ({ market }) => {
  const member = await market.addMember();
  const huge = picture('red');
  huge.writeUInt32BE(100_000, 16);
  for (const [body, code] of [
    [form('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'not_a_picture'],
    [form(''), 'not_a_picture'],
    [form(picture('red').subarray(0, 200)), 'picture_damaged'],
    [form(huge), 'picture_too_large'],
    [form(Buffer.alloc(15_000_001)), 'upload_too_large'],
    [form(picture('red'), 'photo'), 'invalid_input'],
    [undefined, 'invalid_input'],
  ] as const) {
    expect((await post(market, member, body)).code).toBe(code);
  }
  const headers = { 'content-type': 'multipart/form-data' };
  expect((await post(market, member, 'no boundary', { headers })).code).toBe('upload_malformed');
  expect((await post(market, member, form('x'), { path: '/user/bank' })).code).toBe('malformed_request');
  expect((await member.call('account.profile')).img).toBeNull();
});

test('uploads are throttled', async ({ market }) => {
  const member = await market.addMember();
  const answers = await Promise.all(Array.from({ length: 11 }, () => post(market, member, form('x'))));
  expect(tally(answers)).toEqual({ not_a_picture: 10, throttled: 1 });
});

test('the OpenAPI document shows the upload as multipart', async ({ market }) => {
  const { paths } = await (await fetch(`${market.url}/openapi.json`)).json();
  expect(paths['/user/profile-image'].post.requestBody.content).toMatchObject({
    'multipart/form-data': { schema: { properties: { image: { type: 'string', format: 'binary' } } } },
  });
});
