// Real input: every function here goes through the browser, as a person's hand would.
import { nextFrame } from '@open-wc/testing';
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';

export const isChromium = /Chrome\//.test(navigator.userAgent);

export const isWebKit = !isChromium && /AppleWebKit/.test(navigator.userAgent);

/** For tests that need Chromium's protocol. */
export const inChromium = isChromium ? it : it.skip;

export const devTools = (method, params) => executeServerCommand('devtools', { method, params });

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// An element of another window is no instance of this one's Element.
const pointOf = (target) => (target.nodeType ? middleOf(target) : target);

export const below = (target, distance) => ({ x: pointOf(target).x, y: pointOf(target).y + distance });

function positionOf(target) {
  const { x, y } = pointOf(target);
  return [Math.round(x), Math.round(y)];
}

/** Chromium answers a command once the page has had the event. The others may answer sooner. */
const delivered = () => (isChromium ? undefined : nextFrame());

/** The speed of a gesture comes from the times of its events, which a fake clock does not change. */
const { setTimeout: setRealTimeout } = window;
const rest = (milliseconds) => new Promise((resolve) => setRealTimeout(resolve, milliseconds));

let mouseIsDown = false;

export const mouse = {
  async move(target) {
    await sendMouse({ type: 'move', position: positionOf(target) });
    await delivered();
  },
  async down(target, button = 'left') {
    await mouse.move(target);
    await sendMouse({ type: 'down', button });
    mouseIsDown = true;
  },
  async up(button = 'left') {
    await sendMouse({ type: 'up', button });
    mouseIsDown = false;
    await delivered();
  },
  async click(target) {
    await sendMouse({ type: 'click', position: positionOf(target) });
    await delivered();
  },
  /** Stops before it lets go, so that it is no flick. */
  async drag(from, to) {
    await mouse.down(from);
    await mouse.move(to);
    await rest(100);
    await mouse.up();
  },
};

const fingers = new Map();
let hasTouchScreen = false;

async function setTouchScreen(enabled) {
  hasTouchScreen = enabled;
  await devTools('Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 5 });
  // The browser learns where a finger may scroll only by drawing the page.
  if (enabled) await nextFrame();
}

/** `time` is in seconds, and makes a gesture's speed independent of the machine's. */
async function touchEvent(type, points, time) {
  // A fingertip is wider than a bead on a phone, and the browser may move such a touch to a neighbour.
  const touchPoints = [...points].map(([id, { x, y }]) => ({ id, x, y, radiusX: 14, radiusY: 14 }));
  await devTools('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time });
  await nextFrame();
}

export const touch = {
  async down(id, target, time) {
    if (!hasTouchScreen) await setTouchScreen(true);
    await touchEvent('touchStart', fingers.set(id, pointOf(target)), time);
  },
  move: (id, target, time) => touchEvent('touchMove', fingers.set(id, pointOf(target)), time),
  async up(id, time) {
    const lifted = [[id, fingers.get(id)]];
    fingers.delete(id);
    await touchEvent('touchEnd', lifted, time);
  },
  async cancel() {
    fingers.clear();
    await touchEvent('touchCancel', []);
  },
  async tap(target, time) {
    await touch.down(0, target, time);
    await touch.up(0, time);
  },
  async swipe(target, distance) {
    const start = pointOf(target);
    await touch.down(0, start);
    for (const part of [0.25, 0.5, 0.75, 1]) await touch.move(0, below(start, part * distance));
    await rest(120);
    await touch.up(0);
  },
};

/** Presses each key in turn. One may be a chord, such as `Shift+ArrowUp`. */
export const press = (...keys) => executeServerCommand('press', keys);

export const type = (text) => sendKeys({ type: text });

/** Puts text on the clipboard, by copying it from a native field, and pastes it into a control. */
export async function paste(control, text) {
  const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { value: text }));
  field.focus();
  await press('Control+a', 'Control+c');
  field.remove();
  control.focus();
  await press('Control+v');
}

/** What is on the clipboard, found by pasting it into a native field. */
export async function clipboard() {
  const field = document.body.appendChild(document.createElement('textarea'));
  field.focus();
  await press('Control+v');
  field.remove();
  return field.value;
}

/** Types on a keyboard of another script. For such a character, Chromium's driver would press no key. */
export async function typeForeign(text) {
  if (!isChromium) return type(text);
  for (const key of text) {
    await devTools('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
    await devTools('Input.dispatchKeyEvent', { type: 'keyUp', key });
  }
}

let mediaIsEmulated = false;

export async function emulate(features, media = '') {
  mediaIsEmulated = true;
  const list = Object.entries(features).map(([name, value]) => ({ name, value }));
  await devTools('Emulation.setEmulatedMedia', { media, features: list });
}

/** What a screen reader is given, as `{ role, name, value }` in reading order. */
export async function heard() {
  const { nodes } = await devTools('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const walk = (node) => {
    const role = node.role?.value;
    const quiet = node.ignored || ['generic', 'none', 'InlineTextBox', 'RootWebArea'].includes(role);
    const properties = Object.fromEntries(
      (node.properties ?? []).map(({ name, value }) => [name, value.value]),
    );
    const own = quiet ? [] : [{ role, name: node.name?.value, value: node.value?.value, ...properties }];
    return [...own, ...(node.childIds ?? []).flatMap((id) => (byId.has(id) ? walk(byId.get(id)) : []))];
  };
  return walk(nodes[0]);
}

afterEach(async () => {
  if (mouseIsDown) await mouse.up();
  if (fingers.size > 0) await touch.cancel();
  if (hasTouchScreen) await setTouchScreen(false);
  if (mediaIsEmulated) await emulate({});
  mouseIsDown = mediaIsEmulated = false;
  scrollTo(0, 0);
});
