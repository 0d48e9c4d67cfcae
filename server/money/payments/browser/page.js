/** The payment page's countdown and states. A provider's module draws its form in `form`, and calls the rest. */

/**
 * @typedef {object} View What the server says to show, already in the member's language.
 * @property {string} state
 * @property {boolean} payable
 * @property {boolean} reserved
 * @property {boolean} final
 * @property {string} title
 * @property {string} text
 * @property {number} remainingMs
 */

const POLL_MS = 2000;
const HURRY_SECONDS = 60;

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @type {{
 *   token: string, nonce: string, language: 'en' | 'fr', data: Record<string, string>, view: View,
 *   texts: Record<'pay' | 'offline' | 'providerDown' | 'retry', string>
 * }}
 */
export const page = JSON.parse(element('page').textContent);

export const form = element('form');

let { view } = page;
let deadline = 0;
let [sent, shown] = [0, 0];

/** @param {Element} target @param {string} text */
function write(target, text) {
  // Writing the same words again would have a screen reader repeat them.
  if (target.textContent !== text) target.textContent = text;
}

/** Shows a problem that the server does not know of, or clears it. @param {string} text */
export function showError(text) {
  write(element('error'), view.payable ? text : '');
}

function tick() {
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const clock = element('countdown');
  write(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  clock.classList.toggle('hurry', seconds <= HURRY_SECONDS);
}

/** @param {View} next */
function show(next) {
  const changed = next.state !== view.state;
  view = next;
  deadline = Date.now() + view.remainingMs;
  document.body.dataset.state = view.state;
  write(element('state-title'), view.title);
  write(element('state-text'), view.text);
  form.hidden = !view.payable;
  element('cancel').hidden = element('reserved').hidden = !view.reserved;
  if (changed) showError('');
  tick();
}

/**
 * Posts to one of the page's own routes, and shows the answer.
 * @param {string} route
 * @param {object} [fields]
 * @returns {Promise<string>} The payment's state, as last known.
 */
export async function send(route, fields) {
  const turn = ++sent;
  try {
    const response = await fetch(`/pay/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...fields, token: page.token }),
    });
    const answer = await response.json();
    // An answer that was overtaken must not undo a newer one.
    if (response.ok && turn > shown) {
      shown = turn;
      show(answer.data);
    }
    if (response.status === 410) view = { ...view, final: true };
    write(element('connection'), response.ok ? '' : answer.error[page.language]);
  } catch {
    write(element('connection'), page.texts.offline);
  }
  return view.state;
}

/** Has the server capture and check the payment now, and resolves to its state, such as `DECLINED`. */
export function check() {
  return send('check');
}

/**
 * A button that is disabled while its action runs.
 * @param {string} label
 * @param {() => Promise<unknown>} act
 * @param {string} [className]
 */
export function button(label, act, className = '') {
  const made = Object.assign(document.createElement('button'), { textContent: label, className });
  made.addEventListener('click', () => {
    made.disabled = true;
    void act().finally(() => (made.disabled = false));
  });
  return made;
}

async function poll() {
  if (view.final) return;
  await send('status');
  setTimeout(() => void poll(), POLL_MS);
}

element('cancel').addEventListener('click', () => void send('cancel'));
show(view);
setInterval(tick, 250);
setTimeout(() => void poll(), POLL_MS);
