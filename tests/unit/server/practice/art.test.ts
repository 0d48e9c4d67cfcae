import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { practiceArtists } from '#server/practice/art/catalogue.ts';
import { drawPainting, drawPortrait } from '#server/practice/art/draw.ts';

const paintings = practiceArtists.flatMap((artist) => artist.paintings);

const pixelsOf = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
const digest = (canvas) => createHash('sha256').update(pixelsOf(canvas)).digest('hex');

/** The weave alone moves a blank ground by far less than any real mark does. */
function survey(canvas) {
  const pixels = pixelsOf(canvas);
  const greens = [];
  let opaque = true;
  for (let at = 0; at < pixels.length; at += 4 * 101) {
    greens.push(pixels[at + 1]);
    opaque &&= pixels[at + 3] === 255;
  }
  return { opaque, marked: Math.max(...greens) - Math.min(...greens) > 50 };
}

test('twelve artists, each with a style of their own, made forty distinct paintings', () => {
  expect(practiceArtists).toHaveLength(12);
  expect(new Set(practiceArtists.map(({ style }) => style)).size).toBe(12);
  expect(paintings).toHaveLength(40);
  expect(new Set(paintings.map(({ title }) => title.en)).size).toBe(40);
  expect(new Set(paintings.map(({ title }) => title.fr)).size).toBe(40);
});

describe.each(practiceArtists)('$name', (artist) => {
  test('is declared invented in both languages', () => {
    expect(artist.biography.en).toMatch(/invented for practice\.$/);
    expect(artist.biography.fr).toMatch(/inventée? pour [^.]+\.$/);
  });

  test('painted as an adult, between 220 and 900 mm a side', () => {
    for (const { year, widthMm, heightMm } of artist.paintings) {
      expect(year).toBeGreaterThan(artist.birthYear + 18);
      expect(year).toBeLessThanOrEqual(artist.deathYear ?? 2025);
      expect(Math.min(widthMm, heightMm)).toBeGreaterThanOrEqual(220);
      expect(Math.max(widthMm, heightMm)).toBeLessThanOrEqual(900);
    }
  });

  test('has every painting drawn in its proportions, neither blank nor see-through', () => {
    for (const painting of artist.paintings) {
      const canvas = drawPainting(artist.style, painting);
      expect(Math.max(canvas.width, canvas.height)).toBe(1024);
      expect(canvas.width / canvas.height).toBeCloseTo(painting.widthMm / painting.heightMm, 2);
      expect(survey(canvas)).toEqual({ opaque: true, marked: true });
    }
  });

  test('draws the same picture from the same seed, and another from another', () => {
    const [painting] = artist.paintings;
    const first = digest(drawPainting(artist.style, painting));
    expect(digest(drawPainting(artist.style, { ...painting, seed: painting.seed + 12 }))).not.toBe(first);
    expect(digest(drawPainting(artist.style, painting))).toBe(first);
  });

  test('has a square emblem', () => {
    const canvas = drawPortrait(artist);
    expect([canvas.width, canvas.height]).toEqual([320, 320]);
    expect(survey(canvas)).toEqual({ opaque: true, marked: true });
  });
});
