// Keeps a page current, says so when it cannot, and sends forms without losing what was typed. Pages work without it.
'use strict';

const LOOK_EVERY_MS = 30_000;
const RETRY_MS = 2_000;
const SILENCE_MS = 25_000;
const PATIENCE_MS = 60_000;
const LOST = 'The connection to the console is lost.';
const SLOW = 'The console has not answered for a minute.';
const EXPIRED = 'Your login has expired. Log in again. If you do so in another tab, this one keeps what you have typed.';

const main = document.getElementById('main');
const pulse = document.getElementById('pulse');
const banner = document.getElementById('stale');

let readAt = new Date();
let events = null;
let breaks = 0;
let timer = 0;
let silence = 0;
let looking = false;
let submitting = false;
let outdated = false;
let restUntil = 0;

/** Asks the console. The answer has a `page`, a `file`, a place to `goTo`, or a `trouble`, after which a write may be `inDoubt`. */
async function ask(url, options) {
  let response;
  let text;
  try {
    response = await fetch(url, {...options, redirect: 'manual', headers: {'Tenantry-Script': 'true'}});
    text = await response.text();
  } catch (failure) {
    return {trouble: failure.name === 'TimeoutError' ? SLOW : LOST, inDoubt: true};
  }
  const {status, headers} = response;
  const inDoubt = status >= 500;
  if (headers.get('Cross-Origin-Resource-Policy') !== 'same-origin') {
    // Something else has answered: a proxy that wants a new login, or that cannot reach the console.
    return {trouble: inDoubt ? LOST : EXPIRED, inDoubt};
  }
  if (status === 204) {
    return {goTo: headers.get('Location')};
  }
  const name = headers.get('Content-Disposition')?.match(/filename="(.*)"/)[1];
  if (name) {
    return {file: new File([text], name, {type: 'application/octet-stream'})};
  }
  if (!headers.get('Content-Type')?.startsWith('text/html')) {
    return {trouble: text};
  }
  const page = new DOMParser().parseFromString(text, 'text/html');
  const words = [...page.querySelectorAll('#trouble > :not(:last-child)')].map(line => line.textContent);
  // A page that is gone or forbidden now takes the old one's place. Other troubles pass.
  const passes = inDoubt || status === 401 || status === 429 || options.method === 'POST';
  return words.length && passes ? {trouble: `${words[0]}. ${words.slice(1).join(' ')}`, inDoubt} : {page};
}

function isLive() {
  return main.hasAttribute('data-live');
}

function showTrouble(words) {
  if (banner.textContent !== words) {
    banner.textContent = words;
  }
  document.body.classList.toggle('stale', words !== '' && isLive());
  showPulse();
}

function showPulse() {
  const current = events?.readyState === EventSource.OPEN && !banner.textContent;
  pulse.textContent = submitting ? 'Working…' : !isLive() ? '' : current ? '● Live' : `As of ${readAt.toLocaleTimeString()}`;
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

/** Reads the page anew. It then rests three times as long as that took, so that a slow page costs the cluster a fixed share. */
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
  restUntil = Date.now() + Math.max(3 * (Date.now() - began), page ? 0 : RETRY_MS);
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
  timer = setTimeout(look, outdated || !page ? 0 : LOOK_EVERY_MS);
}

function hangUp() {
  clearTimeout(silence);
  events?.close();
  events = null;
  showPulse();
}

/** The console sends "changed", and between those a sign of life. */
function listen() {
  hangUp();
  if (!isLive() || document.hidden) {
    return;
  }
  const broken = () => {
    hangUp();
    restUntil = Math.max(restUntil, Date.now() + Math.min(500 * 2 ** breaks++, LOOK_EVERY_MS));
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
    } else {
      breaks = 0;
    }
  };
  heard();
}

function save(file) {
  const link = Object.assign(document.createElement('a'), {href: URL.createObjectURL(file), download: file.name});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}

document.addEventListener('submit', async event => {
  const form = event.target;
  if (form.method !== 'post') {
    return;
  }
  event.preventDefault();
  if (submitting) {
    return;
  }
  submitting = true;
  form.ariaBusy = 'true';
  showPulse();
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const {page, file, goTo, trouble, inDoubt} = await ask(location.pathname, {method: 'POST', body});
  if (goTo) {
    location.assign(goTo);
    return;
  }
  submitting = false;
  form.ariaBusy = null;
  if (file) {
    save(file);
  } else if (page) {
    const next = page.getElementById('main');
    main.toggleAttribute('data-live', next.hasAttribute('data-live'));
    main.replaceChildren(...next.childNodes);
    document.getElementById('result')?.focus();
  }
  listen();
  showTrouble(trouble ? `${trouble} The form is as you left it.${inDoubt ? ' A change may or may not have been made.' : ''}` : '');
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
timer = setTimeout(look, LOOK_EVERY_MS);
listen();
