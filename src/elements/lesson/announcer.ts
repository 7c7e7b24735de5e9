// What a lesson says to a screen reader. Live regions with elements in them are read twice, or in a shuffled
// order, so a lesson has just one, and it holds one flat text.
import type { ReactiveController, ReactiveElement } from 'lit';
import { forTheEar } from '../../locales/for-the-ear.js';
import { lessonMessages } from '../../locales/lesson.js';
import { create } from '../shared/dom.js';

/** A template marks what is to be said with `data-say` and one of these. They are said in this order. */
const TOPICS = ['refusal', 'result', 'phase', 'problem', 'advice', 'moves', 'time'] as const;

type Topic = (typeof TOPICS)[number];

/** Milliseconds. A screen reader drops what it is saying when the focus moves, so that must come first. */
const DELAY = 200;

/** By the place of the key, so that they work in any script. */
const ROW_KEYS: Partial<Record<string, number>> = { KeyN: 1, KeyP: -1 };

interface Host extends ReactiveElement {
  /** Where the keys for hearing the problem again apply. */
  readonly abacus: Element;
}

/** Says whatever has changed on a lesson's screen, once, whole and in order. */
export class Announcer implements ReactiveController {
  readonly element = create('div', { class: 'spoken announcer', role: 'status' });

  readonly #host: Host;
  readonly #lang: () => string;
  /** The sentences of each topic as they were last seen. There are none before the first render. */
  #seen?: Map<Topic, string[]>;
  /** A template changes a topic's `data-turn` when the same words are news, as at each step of 1 + 1 + 1. */
  readonly #turns = new Map<Topic, string | undefined>();
  #waiting: string[] = [];
  #ifSilent?: () => string;
  #timer?: ReturnType<typeof setTimeout>;
  #row = -1;
  /** The pupil is told of the keys once, on first coming to the beads or the keypad. */
  #keys: 'untold' | 'due' | 'told' = 'untold';

  constructor(host: Host, lang: () => string) {
    this.#host = host;
    this.#lang = lang;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#handleKeydown(event), true);
  }

  /** For a change that matters only if the lesson has nothing more to say of it, such as a new total. */
  sayIfSilent(sentence: () => string): void {
    this.#ifSilent = sentence;
    this.#say([]);
  }

  /** Has the advice said again even if it is the same, because the pupil has asked for it again. */
  repeatAdvice(): void {
    this.#seen?.delete('advice');
  }

  hostUpdated(): void {
    const before = this.#seen;
    this.#seen = new Map(TOPICS.map((topic) => [topic, this.#sentencesIn(`[data-say=${topic}]`)]));
    for (const topic of TOPICS) {
      const turn = this.#find(`[data-say=${topic}][data-turn]`)[0]?.dataset.turn;
      if (turn !== this.#turns.get(topic)) before?.delete(topic);
      this.#turns.set(topic, turn);
    }
    if (!before) return this.#host.renderRoot.addEventListener('focusin', () => this.#handleArrival());
    const strokes = this.#sentencesIn('[data-say] .strokes');
    for (const [topic, sentences] of this.#seen) {
      const news = newsIn(sentences, before.get(topic) ?? [], strokes);
      if (news.length === 0) continue;
      if (topic === 'problem') this.#row = -1;
      this.#say(news);
    }
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#ifSilent = undefined;
    this.#waiting = [];
  }

  #find(selector: string): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }

  #sentencesIn(selector: string): string[] {
    const isChinese = /^zh/.test(lessonMessages.in(this.#lang()).lang);
    const text = this.#find(selector)
      .map((each) => textOf(each, isChinese))
      .join('\n');
    return text
      .split('\n')
      .map((line) => forTheEar(line.trim(), this.#lang()))
      .filter(Boolean);
  }

  #say(sentences: readonly string[]): void {
    if (!this.#host.isConnected) return;
    this.#waiting.push(...sentences);
    this.#timer ??= setTimeout(() => this.#speak(), DELAY);
  }

  #speak(): void {
    const problem = this.#seen?.get('problem') ?? [];
    // Rows that are flashed or spoken cannot be read again.
    if (this.#keys === 'due' && this.#rows.length > 0) {
      // A pupil who tabs straight to the beads has not heard the problem.
      if (this.#waiting.length === 0) this.#waiting.push(...problem);
      this.#waiting.push(lessonMessages.in(this.#lang()).say('repeatKeys'));
      this.#keys = 'told';
    }
    const sentences =
      this.#waiting.length > 0 ? this.#waiting : [forTheEar(this.#ifSilent?.() ?? '', this.#lang())];
    const text = sentences
      .filter(Boolean)
      .map((each) => (/\p{Term}$/u.test(each) ? each : `${each}.`))
      .join(' ');
    this.#timer = this.#ifSilent = undefined;
    this.#waiting = [];
    this.element.lang = lessonMessages.in(this.#lang()).lang;
    // The same text again would be no change, and would not be said.
    if (text) this.element.textContent = text === this.element.textContent ? `${text}\u00a0` : text;
  }

  get #isOnAnswer(): boolean {
    const focused = this.#host.shadowRoot?.activeElement;
    return focused === this.#host.abacus || Boolean(focused?.matches('.keypad input'));
  }

  #handleArrival(): void {
    // Until the drill starts, the keypad has no problem to repeat.
    const isIdle = this.#host.shadowRoot?.activeElement?.matches('input[readonly]');
    if (this.#keys !== 'untold' || !this.#isOnAnswer || isIdle) return;
    this.#keys = 'due';
    this.#say([]);
  }

  #handleKeydown(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey } = event;
    const name = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
    const step = ROW_KEYS[name];
    const problem = this.#seen?.get('problem') ?? [];
    const isOnButton = this.#host.shadowRoot?.activeElement?.matches('button');
    const isOurs = (step || name === 'KeyR') && !ctrlKey && !metaKey && !altKey;
    // Advice that is marked `data-repeats` may be all there is to the question.
    const canRepeat = problem.length > 0 || this.#find('[data-repeats]').length > 0;
    if (!isOurs || !(this.#isOnAnswer || isOnButton) || !canRepeat) return;
    event.preventDefault();
    event.stopPropagation();
    const rows = this.#rows;
    if (step && rows.length > 0) {
      this.#row = Math.min(Math.max(this.#row + step, 0), rows.length - 1);
      this.#say([rows[this.#row] as string]);
    } else this.#say([...problem, ...(this.#seen?.get('advice') ?? [])]);
  }

  /** Each number of the problem, with the sign before it. */
  get #rows(): string[] {
    const written = this.#host.renderRoot.querySelector('[data-say=problem] :is(.rows, .expression)');
    const pieces = written
      ? textOf(written, false)
          .replaceAll('\n', ' ')
          .split(/(?=[+−×÷*/])/)
      : [];
    return pieces.map((piece) => forTheEar(piece, this.#lang())).filter(Boolean);
  }
}

/**
 * Sentences that are only added to, or taken from the end, are not said again. Nor is a card's rule, when all that
 * has changed is the strokes that are left to make.
 */
function newsIn(
  sentences: readonly string[],
  before: readonly string[],
  strokes: readonly string[],
): readonly string[] {
  const first = sentences.findIndex((each, index) => each !== before[index]);
  if (first < 0) return [];
  const rest = sentences.slice(first);
  if (first === before.length) return rest;
  return rest.every((each) => strokes.includes(each)) ? strokes : sentences;
}

/** A line for each sentence. Only a Chinese voice can say a rhyme, and then it needs no pinyin. */
function textOf(node: Node, isChinese: boolean): string {
  if (node.nodeType === Node.TEXT_NODE) return (node as Text).data.replaceAll('\n', ' ');
  if (node.nodeType !== Node.ELEMENT_NODE) return '';
  const element = node as Element;
  if (
    element.matches(`button, [aria-hidden], [data-unsaid], ${isChinese ? '[lang$=pinyin]' : '[part=rhyme]'}`)
  )
    return '';
  if (element.matches('svg')) return element.getAttribute('aria-label') ?? '';
  // A marked digit is an element of its own, and must not be parted from the rest of its number.
  if (element.matches('bdi')) return ` ${element.textContent?.replaceAll('\n', ' ')} `;
  const inside = [...element.childNodes].map((child) => textOf(child, isChinese)).join('');
  // On screen a dot parts a sum from its mark.
  if (element.matches('.dot')) return '\n';
  return element.matches('span, mark') ? ` ${inside} ` : `\n${inside}\n`;
}
