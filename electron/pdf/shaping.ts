import type { Font } from 'fontkit';
import * as hb from 'harfbuzzjs';

/** pdfkit hands a font nothing but the text and its OpenType features, so this feature carries the direction. */
export const RIGHT_TO_LEFT = 'rtlm';

const buffer = new hb.Buffer();

/** What a reader copies for each glyph: its own character, or else those of its cluster that have no glyph. */
function charactersOf(shaper: hb.Font, text: string, glyphs: readonly hb.GlyphInfo[]): number[][] {
  const starts = [...new Set(glyphs.map(({ cluster }) => cluster))].toSorted((a, b) => a - b);
  const left = new Map(
    starts.map((start, at) => [
      start,
      Array.from(text.slice(start, starts[at + 1]), (character) => character.codePointAt(0) ?? 0),
    ]),
  );
  return glyphs
    .map(({ codepoint: id, cluster }) => {
      const characters = left.get(cluster) ?? [];
      const own = characters.findIndex((character) => shaper.nominalGlyph(character) === id);
      return { characters, own: own < 0 ? undefined : characters.splice(own, 1) };
    })
    .map(({ characters, own }) => own ?? characters.splice(0));
}

/** The font, laid out by HarfBuzz: fontkit's own layout cannot be told a run's direction through pdfkit. */
export function withHarfBuzz({ bytes, font }: { bytes: Buffer; font: Font }): Font {
  const shaper = new hb.Font(new hb.Face(new hb.Blob(bytes)));
  function layout(text: string, features: readonly string[] = []): object {
    buffer.reset();
    buffer.addText(text);
    buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
    buffer.setDirection(features.includes(RIGHT_TO_LEFT) ? hb.Direction.RTL : hb.Direction.LTR);
    buffer.guessSegmentProperties();
    hb.shape(shaper, buffer);
    const glyphs = buffer.getGlyphInfos();
    const characters = charactersOf(shaper, text, glyphs);
    const positions = buffer.getGlyphPositions();
    return {
      glyphs: glyphs.map(({ codepoint: id }, at) => ({
        id,
        advanceWidth: shaper.glyphHAdvance(id),
        codePoints: characters[at],
      })),
      positions,
      // pdfkit scales the positions in place, and then reads this.
      get advanceWidth() {
        return positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
      },
    };
  }
  return Object.assign(font, { layout });
}
