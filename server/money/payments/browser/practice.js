import { button, form, page, send } from './page.js';

/** @param {string} choice @param {string} [label] @param {string} [className] */
function choiceButton(choice, label = '', className) {
  return button(label, () => send('practice', { choice }), className);
}

const mishaps = Object.assign(document.createElement('div'), { className: 'pair' });
mishaps.append(choiceButton('decline', page.data.decline), choiceButton('stall', page.data.stall));
form.append(
  choiceButton('pay', page.texts.pay, 'primary'),
  Object.assign(document.createElement('p'), { className: 'hint', textContent: page.data.other }),
  mishaps,
);
