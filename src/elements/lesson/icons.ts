import { html, type TemplateResult } from 'lit';

/** Outlines on a grid of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  reset: 'M4 4v5h5M4.5 9a8 8 0 1 1-.3 5',
  hint: 'M9.5 21h5M9 17h6c0-3 3-4 3-8a6 6 0 0 0-12 0c0 4 3 5 3 8z',
  check: 'M4.5 12.5l5 5 10-11',
  close: 'M6 6l12 12M18 6L6 18',
  rules: 'M4 20h16M7 16v-5M12 16V5M17 16V9',
  calculator: 'M6 3h12v18H6zM9 7h6M9.5 12h0M14.5 12h0M9.5 16.5h0M14.5 16.5h0',
  exercises: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  sound: 'M3 9.5v5h4l5 4.5V5L7 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  eye: 'M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  save: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c0-8 15-8 15 0',
  skip: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  silence: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16 9.5l5 5M21 9.5l-5 5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  list: 'M5 6h5M5 12h5M5 18h5M15 6h4M15 12h4M15 18h4',
  home: 'M4 11l8-7 8 7M6.5 9.5V20h11V9.5',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
