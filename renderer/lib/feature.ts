import type { ComponentType } from 'react';
import type { Text } from '#shared/text.ts';

/** A page, as its feature declares it. The router, the guards and the menus all derive from these. */
export interface Page {
  /** As react-router reads it: `/artists/details/:id`. */
  readonly path: string;
  /** `guest` turns members away; `signedIn` needs a sign-in; `member` also a verified address and no one-time password. */
  readonly guard: 'public' | 'guest' | 'signedIn' | 'member';
  readonly title: Text;
  readonly load: () => Promise<ComponentType>;
  /** Its rank in each menu that lists it. Leave gaps, so that others can come between. */
  readonly menus?: Readonly<Partial<Record<MenuName, number>>>;
  /** Makes it a tab of the rail's entry at `path`, ranked after that entry's own page. It has no back link. */
  readonly section?: { readonly path: string; readonly rank: number };
  /** Needed for the rail and the account menu. */
  readonly icon?: ComponentType;
  /** Keeps it out of the palette: it makes sense only as a step from another page. */
  readonly unlisted?: boolean;
  /** Where the back link leads, for a page that is a step down from another. */
  readonly parent?: string;
  /** A page that members start from, which has no back link. */
  readonly top?: boolean;
  /** It fills the window and never scrolls, with the rail collapsed to its icons. */
  readonly fullBleed?: boolean;
}

export type MenuName = 'main' | 'rail' | 'account';

interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

type Translation<T> = { readonly [Key in keyof T]: T[Key] extends string ? string : Translation<T[Key]> };

/**
 * A feature's i18next namespace. French must have exactly the keys of English.
 * For plurals write `key` and `key_one`: the bare key also serves French's form for millions.
 */
export function defineTexts<const English extends Catalogue>(texts: {
  en: English;
  fr: NoInfer<Translation<English>>;
}): { en: English; fr: Translation<English> } {
  return texts;
}

/** One text of a namespace in both languages, for use outside React. */
export function textOf<Key extends string>(
  texts: Record<keyof Text, Readonly<Record<NoInfer<Key>, string>>>,
  key: Key,
): Text {
  return { en: texts.en[key], fr: texts.fr[key] };
}
