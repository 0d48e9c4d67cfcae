// One line for each feature. Its name is its i18next namespace; its entry exports `texts`, and `pages` if it has any.
export * as artists from './artists/index.ts';
export * as buy from './buy/index.ts';
export * as content from './content/index.ts';
export * as footer from './footer/index.ts';
export * as gallery from './gallery/index.ts';
export * as history from './history/index.ts';
export * as home from './home/index.ts';
export * as market from './market/index.ts';
export * as otp from './otp/index.ts';
export * as painting from './painting/index.ts';
export * as password from './password/index.ts';
export * as portfolio from './portfolio/index.ts';
export * as practice from './practice/index.ts';
export * as profile from './profile/index.ts';
export * as registration from './registration/index.ts';
export * as session from './session/index.ts';
export * as social from './social/index.ts';
