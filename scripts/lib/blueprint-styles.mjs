import { Classes } from '@blueprintjs/core';
import postcss from 'postcss';

/** Blueprint works these out from a prop, so no code names them. */
const computed = /^bp6-(?:intent|position|elevation)-/;
/** The glyphs of the icon font, which is not shipped: icons are SVG. */
const glyph = /^\.bp6-icon-[\w-]+::?before$/;

/** Longest first, so that a class is matched with its closest constant. */
const constants = Object.entries(Classes)
  .flatMap(([name, value]) => (typeof value === 'string' && !computed.test(value) ? [{ name, value }] : []))
  .toSorted((a, b) => b.value.length - a.value.length);

/**
 * Leaves out of the `blueprint` layer the selectors that need a class whose constant `code` never names.
 * @param {string} css
 * @param {string} code
 */
export function withoutUnusedRules(css, code) {
  const named = new Set(code.match(/\b[A-Z][A-Z\d_]+\b/g));
  const used = new Set(constants.filter(({ name }) => named.has(name)).map(({ value }) => value));
  /** @param {string} name */
  const mayAppear = (name) => {
    // `bp6-popover-enter` has no constant, and comes with `bp6-popover`.
    const closest = constants.find(({ value }) => `${name}-`.startsWith(`${value}-`));
    return !closest || used.has(closest.value);
  };
  /** @param {string} selector */
  const mayMatch = (selector) =>
    // What is in brackets, as after `:not`, need not be there.
    !glyph.test(selector) &&
    (selector.replace(/\(.*\)/s, '').match(/(?<=\.)bp6-[\w-]+/g) ?? []).every(mayAppear);

  const sheet = postcss.parse(css);
  sheet.walkAtRules('layer', (layer) => {
    if (layer.params !== 'blueprint') return;
    layer.walkRules((rule) => {
      const kept = rule.selectors.filter(mayMatch);
      if (kept.length > 0) rule.selectors = kept;
      else rule.remove();
    });
  });
  return sheet.toString();
}

/**
 * Blueprint has one style sheet for all its components. The window would parse it before its first paint, and search it
 * at each change.
 * @returns {import('vite').Plugin}
 */
export function trimBlueprintStyles() {
  return {
    name: 'trim-blueprint-styles',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const outputs = Object.values(bundle);
      const code = outputs
        .flatMap((output) => (output.type === 'chunk' ? Object.entries(output.modules) : []))
        .filter(([id, { renderedLength }]) => renderedLength > 0 && /@blueprintjs|\.tsx?$/.test(id))
        .map(([id]) => this.getModuleInfo(id)?.code?.replaceAll(/^export const [A-Z\d_]+ = .*/gm, ''))
        .join('\n');
      for (const output of outputs) {
        if (output.type === 'asset' && output.fileName.endsWith('.css'))
          output.source = withoutUnusedRules(String(output.source), code);
      }
    },
  };
}
