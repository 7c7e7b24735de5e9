import type { Meta, StoryContext, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { AbacusError } from '../src/model/index.js';
import { toSVG, type FigureOptions } from '../src/svg/index.js';

const DEFAULTS: FigureOptions = {
  base: 'decimal',
  frame: '2/5',
  look: 'wood',
  showBeads: 'all',
  showDigits: false,
  showPlaces: false,
  placeColors: false,
  label: '',
  lang: 'en',
};

/** What a person would write to get these settings: nothing for one that is empty or at its default. */
function optionsOf({ args, globals }: StoryContext<FigureOptions>): FigureOptions {
  const given = Object.entries({ ...args, lang: args.lang || globals.language }).filter(
    ([name, value]) => (value ?? '') !== '' && value !== DEFAULTS[name as keyof FigureOptions],
  );
  return Object.fromEntries(given);
}

function render(_: FigureOptions, context: StoryContext<FigureOptions>) {
  try {
    const svg = toSVG(optionsOf(context));
    const file = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    return html`<div style="overflow-x: auto" tabindex="0">${unsafeHTML(svg)}</div>
      <p><a download="abacus.svg" href=${file} style="color: inherit">Save as a file</a></p>`;
  } catch (error) {
    if (error instanceof AbacusError) return html`<p role="alert">${error.message}</p>`;
    throw error;
  }
}

const choice = (description: string, ...options: string[]) => ({
  description,
  options,
  control: 'inline-radio' as const,
});

function transform(_: string, context: StoryContext<FigureOptions>): string {
  const options = Object.entries(optionsOf(context)).map(
    ([name, value]) => `    ${name}: ${JSON.stringify(value).replaceAll('<', '\\u003c')},`,
  );
  return `<div id="figure" style="overflow-x: auto"></div>

<script type="module">
  // With a bundler or in Node, import it from 'suan-pan/svg'.
  import { toSVG } from './node_modules/suan-pan/dist/cdn/all.js';

  document.querySelector('#figure').innerHTML = toSVG({
${options.join('\n')}
  });
</script>`;
}

/**
 * `toSVG()` draws an abacus as an SVG that stands alone, for a book, a slide or a page with no JavaScript. It needs
 * no DOM, so it also runs in Node.
 */
const meta: Meta<FigureOptions> = {
  title: 'Illustrate/Figures',
  render,
  args: { ...DEFAULTS, lang: '' },
  argTypes: {
    value: { description: 'The number.', control: 'text' },
    beads: { description: 'The counted beads of each column, instead of a value.', control: 'object' },
    columns: {
      description: 'By default, as many as the number needs, and at least 3.',
      control: { type: 'number', min: 1 },
    },
    decimals: {
      description: 'By default, as many as the number needs.',
      control: { type: 'number', min: 0 },
    },
    base: choice('Hex needs a 2/5 or 3/5 frame.', 'decimal', 'hex'),
    frame: choice('Heaven and earth beads on each column.', '1/4', '1/5', '2/5', '3/5'),
    look: choice('As the live abacus, or `line` for black on white.', 'wood', 'flat', 'line'),
    showBeads: choice('Which beads to draw.', 'all', 'counted', 'none'),
    showDigits: { description: "Shows each column's digit." },
    showPlaces: { description: "Shows each column's place." },
    placeColors: { description: 'Colours beads by place.' },
    highlight: { description: 'Columns to light, and moves to draw as arrows.', control: 'object' },
    colors: { description: 'Named as the CSS properties are.', control: 'object' },
    label: { description: 'The accessible name.' },
    lang: {
      description: 'The language of the name, the digits and the places. Here, empty means the toolbar’s.',
    },
  },
  parameters: { docs: { source: { transform } } },
};
export default meta;

type Story = StoryObj<FigureOptions>;

/** Change the controls, and save the figure. */
export const Playground: Story = { args: { value: '804', showDigits: true } };

/** The `line` look is black on white, with counted beads filled. */
export const ForAPhotocopier: Story = {
  args: { value: '1872', frame: '1/4', look: 'line', showPlaces: true },
};

/** Adding 3 to 4: the heaven bead comes down, and two earth beads leave the beam. */
export const Arrows: Story = {
  args: {
    value: '4',
    highlight: [
      { column: 2, rack: 'heaven', to: 1 },
      { column: 2, rack: 'earth', to: 2 },
    ],
  },
};

/** A top bead that hangs halfway counts for ten, so this column holds 17. */
export const SuspendedBead: Story = { args: { beads: [{ heaven: 3, earth: 2 }], showDigits: true } };

/** Rods for a pupil to draw beads on. */
export const EmptyRods: Story = { args: { columns: 5, frame: '1/4', look: 'line', showBeads: 'none' } };

/** `colors` takes the materials that the element's CSS properties do. */
export const Colors: Story = {
  args: { value: '2048', colors: { frame: '#1d3b34', bead: '#e8dcc0', counted: '#2f8f6b' } },
};
