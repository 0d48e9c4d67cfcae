import type { PaymentStatus } from '#shared/contract/payments.ts';
import { failure } from '#shared/failures/failure.ts';
import { formatCount, formatMoney, moneyText } from '#shared/money/format.ts';
import { dollarsPerEuro, RATE_DECIMALS } from '#shared/money/rate.ts';
import { fill, type Language, type Text } from '#shared/text.ts';
import { ASSETS_PATH, importMap } from '../assets.ts';
import type { Checkout } from '../provider.ts';
import { notices, texts } from './texts.ts';
import type { View } from './view.ts';

export interface Frame {
  readonly language: Language;
  readonly nonce: string;
  readonly practice: boolean;
}

export interface PaymentPage extends Frame {
  readonly status: PaymentStatus;
  readonly view: View;
  /** `picture` is a `data:` address, since the page's ticket opens no other route. */
  readonly work: { readonly title: string; readonly artist: string; readonly picture: string | null };
  readonly token: string;
  readonly checkout: Checkout | null;
}

function escape(text: string): string {
  return text.replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function json(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function securityPolicy(nonce: string, extra: Checkout['sources'] = {}): string {
  const own: Readonly<Record<string, readonly string[]>> = {
    'default-src': ["'none'"],
    'script-src': ["'self'", `'nonce-${nonce}'`],
    'style-src': ["'self'", `'nonce-${nonce}'`],
    'img-src': ['data:'],
    'font-src': ["'self'"],
    'connect-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.keys({ ...own, ...extra })
    .map((directive) => [directive, ...(own[directive] ?? []), ...(extra[directive] ?? [])].join(' '))
    .join('; ');
}

function document({ language, practice }: Frame, state: string, title: Text, body: string): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title[language]} · Cimaise</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${ASSETS_PATH}page.css">
</head>
<body data-state="${state}">
<header><span class="brand">Cimaise</span>${practice ? `<p class="practice">${texts.practice[language]}</p>` : ''}</header>
${body}
</body>
</html>`;
}

export function noticeHtml(frame: Frame, notice: keyof typeof notices): string {
  const { title, text } = notices[notice];
  const body = `<main class="notice"><h1>${title[frame.language]}</h1><p>${text[frame.language]}</p></main>`;
  return document(frame, notice, texts.payment, body);
}

function figures({ status, language }: PaymentPage): string {
  const rate =
    status.rate &&
    dollarsPerEuro(status.rate).toLocaleString(language, { maximumFractionDigits: RATE_DECIMALS });
  const rows: [Text, string | null][] = [
    [texts.reference, status.reference_id],
    [texts.parts, formatCount(status.total_part, language)],
    [texts.price, formatMoney(status.amount, language)],
    [texts.fee, formatMoney(status.fee, language)],
    [texts.rate, rate === null ? null : `1 EUR = ${rate} USD`],
    [texts.total, formatMoney(status.total_amount, language)],
  ];
  return rows
    .map(([label, value]) =>
      value === null ? '' : `<div><dt>${label[language]}</dt><dd>${escape(value)}</dd></div>`,
    )
    .join('');
}

export function paymentHtml(page: PaymentPage): string {
  const { language, nonce, status, view, work, token, checkout } = page;
  const title = status.payment_method === 'paypal' ? texts.paypal : texts.card;
  const forScripts = {
    token,
    nonce,
    language,
    view,
    data: checkout?.data ?? {},
    texts: {
      pay: fill(texts.pay, { total: moneyText(status.total_amount) })[language],
      offline: texts.offline[language],
      retry: texts.retry[language],
      providerDown: failure('provider_unavailable').error[language],
    },
  };
  const body = `<main>
<figure>
${work.picture ? `<img src="${escape(work.picture)}" alt="">` : ''}
<figcaption><cite>${escape(work.title)}</cite><span>${escape(work.artist)}</span></figcaption>
</figure>
<section>
<div class="heading"><h1>${title[language]}</h1><p id="reserved" hidden>${texts.reserved[language]} <span id="countdown" role="timer"></span></p></div>
<dl>${figures(page)}</dl>
<div id="state" role="status"><h2 id="state-title">${escape(view.title)}</h2><p id="state-text">${escape(view.text)}</p></div>
<p id="error" role="alert"></p>
<div id="form"></div>
<p id="connection" role="alert"></p>
<button id="cancel" class="quiet" hidden>${texts.cancel[language]}</button>
<noscript>${texts.noScript[language]}</noscript>
</section>
</main>
<script id="page" type="application/json">${json(forScripts)}</script>
<script type="importmap" nonce="${nonce}">${json(importMap)}</script>
<script type="module" nonce="${nonce}" src="${ASSETS_PATH}${checkout?.script ?? 'page.js'}"></script>`;
  return document(page, view.state, title, body);
}
