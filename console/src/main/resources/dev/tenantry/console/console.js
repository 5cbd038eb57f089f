// Keeps a page current, says so when it cannot, and sends forms without losing what was typed. Pages work without it.
'use strict';

const LOOK_EVERY_MS = 30_000;
const RETRY_MS = 3_000;
const SILENCE_MS = 25_000;
const PATIENCE_MS = 45_000;
const LOST = 'The connection to the console is lost.';
const EXPIRED = 'Your login has expired. Reload the page to log in again.';

const main = document.getElementById('main');
const pulse = document.getElementById('pulse');
const banner = document.getElementById('stale');

let readAt = new Date();
let events = null;
let timer = 0;
let silence = 0;
let looking = false;
let submitting = false;
let outdated = false;
let restUntil = 0;

/** Asks the console. The answer has a `page`, a place to `goTo`, or the `trouble` that kept it from either. */
async function ask(url, options) {
  let response;
  let text;
  try {
    response = await fetch(url, {...options, redirect: 'manual', headers: {'Tenantry-Script': 'true'}});
    text = await response.text();
  } catch {
    return {trouble: LOST};
  }
  if (response.status === 204) {
    return {goTo: response.headers.get('Location')};
  }
  const page = new DOMParser().parseFromString(text, 'text/html');
  const words = [...page.querySelectorAll('#trouble > :not(:last-child)')].map(line => line.textContent);
  if (page.querySelector('main#main #notices')) {
    const passes = [401, 429].includes(response.status) || response.status >= 500 || options.method === 'POST';
    return words.length && passes ? {trouble: `${words[0]}. ${words.slice(1).join(' ')}`} : {page};
  }
  if (response.headers.has('Content-Security-Policy') && response.headers.get('Content-Type')?.startsWith('text/plain')) {
    return {trouble: text};
  }
  // Something else has answered: a proxy that wants a new login, or that cannot reach the console.
  return {trouble: response.status >= 500 ? LOST : EXPIRED};
}

function showTrouble(words) {
  if (banner.textContent !== words) {
    banner.textContent = words;
  }
  document.body.classList.toggle('stale', words !== '' && isLive());
}

function isLive() {
  return main.hasAttribute('data-live');
}

function showPulse() {
  const current = events?.readyState === EventSource.OPEN && !banner.textContent;
  pulse.textContent = !isLive() ? '' : current ? '● Live' : `As of ${readAt.toLocaleTimeString()}`;
}

/** Changes only what differs, so that focus, selection and half-typed filters stay. */
function morph(node, next) {
  if (node.nodeName !== next.nodeName) {
    node.replaceWith(next);
  } else if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== next.nodeValue) {
      node.nodeValue = next.nodeValue;
    }
  } else if (!node.isEqualNode(next)) {
    [...node.attributes].filter(({name}) => !next.hasAttribute(name)).forEach(({name}) => node.removeAttribute(name));
    [...next.attributes].forEach(({name, value}) => node.setAttribute(name, value));
    const have = [...node.childNodes].filter(child => !child.dataset || !('passing' in child.dataset));
    const want = [...next.childNodes];
    want.forEach((child, i) => (have[i] ? morph(have[i], child) : node.append(child)));
    have.slice(want.length).forEach(child => child.remove());
  }
}

/** Reads the page anew. A page that is slow to make rests for longer, so that it costs the cluster a fixed share. */
async function look() {
  clearTimeout(timer);
  if (!isLive() || submitting || document.hidden) {
    return;
  }
  if (looking || Date.now() < restUntil) {
    outdated = true;
    timer = looking ? 0 : setTimeout(look, restUntil - Date.now());
    return;
  }
  looking = true;
  outdated = false;
  const began = new Date();
  const {page, trouble} = await ask(location.href, {signal: AbortSignal.timeout(PATIENCE_MS)});
  looking = false;
  restUntil = Date.now() + (trouble ? RETRY_MS : Math.min(3 * (Date.now() - began), LOOK_EVERY_MS));
  if (!isLive() || submitting) {
    return;
  }
  if (page) {
    const followed = main.dataset.follows;
    morph(main, page.getElementById('main'));
    readAt = began;
    if (!events || followed !== main.dataset.follows) {
      listen();
    }
  }
  showTrouble(page ? '' : `${trouble} What you see is not current: it is from ${readAt.toLocaleTimeString()}.`);
  showPulse();
  timer = setTimeout(look, outdated || !page || !events ? 0 : LOOK_EVERY_MS);
}

function hangUp() {
  clearTimeout(silence);
  events?.close();
  events = null;
  showPulse();
}

function listen() {
  hangUp();
  if (!isLive() || document.hidden) {
    return;
  }
  const broken = () => {
    hangUp();
    restUntil = Math.max(restUntil, Date.now() + RETRY_MS / 3);
    look();
  };
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(broken, SILENCE_MS);
  };
  events = new EventSource(`/changes${main.dataset.follows ?? ''}`);
  events.onerror = broken;
  events.onmessage = ({data}) => {
    heard();
    if (data === 'changed') {
      look();
    }
  };
  heard();
}

document.addEventListener('submit', async event => {
  const form = event.target;
  if (form.method !== 'post' || event.submitter?.hasAttribute('data-download')) {
    return;
  }
  event.preventDefault();
  if (submitting) {
    return;
  }
  submitting = true;
  form.ariaBusy = 'true';
  pulse.textContent = 'Working…';
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const {page, goTo, trouble} = await ask(location.pathname, {method: 'POST', body});
  if (goTo) {
    location.assign(goTo);
    return;
  }
  submitting = false;
  form.ariaBusy = null;
  if (page) {
    const next = page.getElementById('main');
    main.toggleAttribute('data-live', next.hasAttribute('data-live'));
    main.replaceChildren(...next.childNodes);
    document.getElementById('result')?.focus();
  }
  listen();
  showTrouble(page ? '' : `${trouble} The form is as you left it. A change may or may not have been made.`);
  showPulse();
});

// A browser has only six connections to a server, so a tab in the background holds none.
document.addEventListener('visibilitychange', () => {
  listen();
  look();
});
window.addEventListener('pageshow', event => event.persisted && location.reload());

// The address that stays is one that can be shared.
const address = new URL(location.href);
['secret', 'done'].forEach(key => address.searchParams.delete(key));
history.replaceState(null, '', address);
listen();
