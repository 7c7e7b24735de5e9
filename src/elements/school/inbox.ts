// The box that takes hand-ins. Text leaves it only once it is safe, so what stays is what could not be read.
import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Intake, Source } from './intake.js';
import type { SchoolView } from './view.js';
import { fileButton } from './widgets.js';

export type Take = (sources: readonly Source[]) => Promise<Intake>;

export class Inbox {
  readonly #box = createRef<HTMLTextAreaElement>();
  #timer?: ReturnType<typeof setTimeout>;
  #reading = Promise.resolve();

  render({ words }: SchoolView, take: Take): TemplateResult {
    return html`<div class="inbox">
      <textarea
        rows="2"
        spellcheck="false"
        aria-label=${words.say('pasteHandIns')}
        placeholder=${words.say('pasteHandIns')}
        ${ref(this.#box)}
        @input=${(event: InputEvent) => this.#handleInput(event, take)}
      ></textarea>
      ${fileButton(words.word('openFiles'), (files) => void this.open(files, take), true)}
    </div>`;
  }

  /** For what is chosen or dropped. */
  async open(sources: readonly Source[], take: Take): Promise<void> {
    const { unread } = await take(sources);
    const box = this.#box.value;
    if (box && !box.value.includes(unread)) box.value = `${unread}\n${box.value}`;
  }

  #handleInput({ data, inputType = '', isComposing }: InputEvent, take: Take): void {
    // A phone's keyboard may paste as if it had typed, but not one letter at a time.
    if (isComposing || data?.length === 1 || inputType.startsWith('delete')) return;
    // It sends an event for each line, so the box is read once they have all come, and one reading at a time.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#reading = this.#reading.then(() => this.#read(take)).catch(reportError);
    });
  }

  /** The rest of a message that was cut in two can be pasted after what stays. */
  async #read(take: Take): Promise<void> {
    const box = this.#box.value;
    if (!box?.value.trim()) return;
    const text = box.value;
    const { unread, isDone } = await take([text]);
    if (!isDone || !box.value.startsWith(text)) return;
    box.value = unread + box.value.slice(text.length);
    box.scrollTop = 0;
  }
}
