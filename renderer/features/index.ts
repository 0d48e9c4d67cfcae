// Only these two exports are read here, so that a feature's components load with the pages that use them.
import type { Page } from '../lib/feature.ts';
import * as alerts from './alerts/index.ts';
import * as artists from './artists/index.ts';
import * as buy from './buy/index.ts';
import * as certificate from './certificate/index.ts';
import * as chart from './chart/index.ts';
import * as content from './content/index.ts';
import * as copies from './copies/index.ts';
import * as dossier from './dossier/index.ts';
import * as evidence from './evidence/index.ts';
import * as exporting from './exports/index.ts';
import * as finance from './finance/index.ts';
import * as footer from './footer/index.ts';
import * as gallery from './gallery/index.ts';
import * as gifts from './gifts/index.ts';
import * as history from './history/index.ts';
import * as holds from './holds/index.ts';
import * as home from './home/index.ts';
import * as identity from './identity/index.ts';
import * as lock from './lock/index.ts';
import * as market from './market/index.ts';
import * as notices from './notices/index.ts';
import * as offers from './offers/index.ts';
import * as otp from './otp/index.ts';
import * as painting from './painting/index.ts';
import * as palette from './palette/index.ts';
import * as password from './password/index.ts';
import * as portfolio from './portfolio/index.ts';
import * as practice from './practice/index.ts';
import * as profile from './profile/index.ts';
import * as register from './register/index.ts';
import * as registration from './registration/index.ts';
import * as returns from './returns/index.ts';
import * as review from './review/index.ts';
import * as saleTerms from './sale-terms/index.ts';
import * as screener from './screener/index.ts';
import * as security from './security/index.ts';
import * as sell from './sell/index.ts';
import * as session from './session/index.ts';
import * as settings from './settings/index.ts';
import * as settlement from './settlement/index.ts';
import * as social from './social/index.ts';
import * as statement from './statement/index.ts';
import * as ticket from './ticket/index.ts';
import * as today from './today/index.ts';
import * as updates from './updates/index.ts';
import * as windows from './windows/index.ts';
import * as withdraw from './withdraw/index.ts';
import * as workspace from './workspace/index.ts';

/** By i18next namespace. */
export const featureTexts = {
  alerts: alerts.texts,
  artists: artists.texts,
  buy: buy.texts,
  certificate: certificate.texts,
  chart: chart.texts,
  content: content.texts,
  copies: copies.texts,
  dossier: dossier.texts,
  evidence: evidence.texts,
  exports: exporting.texts,
  finance: finance.texts,
  footer: footer.texts,
  gallery: gallery.texts,
  gifts: gifts.texts,
  history: history.texts,
  holds: holds.texts,
  home: home.texts,
  identity: identity.texts,
  lock: lock.texts,
  market: market.texts,
  notices: notices.texts,
  offers: offers.texts,
  otp: otp.texts,
  painting: painting.texts,
  palette: palette.texts,
  password: password.texts,
  portfolio: portfolio.texts,
  practice: practice.texts,
  profile: profile.texts,
  register: register.texts,
  registration: registration.texts,
  returns: returns.texts,
  review: review.texts,
  saleTerms: saleTerms.texts,
  screener: screener.texts,
  security: security.texts,
  sell: sell.texts,
  session: session.texts,
  settings: settings.texts,
  settlement: settlement.texts,
  social: social.texts,
  statement: statement.texts,
  ticket: ticket.texts,
  today: today.texts,
  updates: updates.texts,
  windows: windows.texts,
  withdraw: withdraw.texts,
  workspace: workspace.texts,
};

export const pages: readonly Page[] = [
  ...artists.pages,
  ...buy.pages,
  ...certificate.pages,
  ...content.pages,
  ...finance.pages,
  ...gallery.pages,
  ...gifts.pages,
  ...history.pages,
  ...holds.pages,
  ...home.pages,
  ...market.pages,
  ...notices.pages,
  ...offers.pages,
  ...painting.pages,
  ...password.pages,
  ...portfolio.pages,
  ...profile.pages,
  ...register.pages,
  ...registration.pages,
  ...returns.pages,
  ...screener.pages,
  ...security.pages,
  ...session.pages,
  ...settings.pages,
  ...statement.pages,
  ...today.pages,
  ...windows.pages,
  ...withdraw.pages,
  ...workspace.pages,
];
