const BRAND = `
  --suan-pan-frame-color: light-dark(#4b32c3, #8b78f0);
  --suan-pan-background: light-dark(#f1eefe, #211d36);
  --suan-pan-rod-color: light-dark(#b3a6f0, #564c8f);
  --suan-pan-bead-color: light-dark(#ccc2f7, #484075);
  --suan-pan-counted-color: light-dark(#00a38d, #2fd6bd);
  --suan-pan-surface-color: light-dark(#fffcf7, #1c1929);
  --suan-pan-card-color: light-dark(#f1eefe, #28233f);
  --suan-pan-action-color: light-dark(#4b32c3, #b3a6f0)`;

const everyFrame = (attributes) =>
  `<div style="display: flex; gap: 8px; --suan-pan-column-width: 30px">${['2/5', '3/5', '1/5', '1/4']
    .map((frame) => `<suan-pan frame="${frame}" value="804" columns="4" ${attributes}></suan-pan>`)
    .join('')}</div>`;

const lightAndDark = (markup) => `${markup}<div class="dark">${markup}</div>`;

/** Each has its markup and the size of its screen. `act` runs in the page, on the first element. */
export const SCENES = {
  'wood-frames': { width: 640, markup: lightAndDark(everyFrame('show-digits')) },
  'flat-frames': { width: 640, markup: lightAndDark(everyFrame('look="flat" show-digits')) },
  'brand-frames': { width: 640, markup: lightAndDark(everyFrame(`look="flat" style="${BRAND}"`)) },
  readouts: {
    markup:
      '<suan-pan value="1804.5" columns="7" decimals="2" place-colors active-places="0 1 2 3" show-value show-digits show-places></suan-pan>',
  },
  refusal: { markup: '<suan-pan columns="3" show-value></suan-pan>', keys: '1200' },
  'forced-colours': {
    width: 640,
    media: { features: [{ name: 'forced-colors', value: 'active' }] },
    markup: everyFrame('') + everyFrame('look="flat"'),
  },
  tutor: {
    markup: '<suan-pan-tutor expression="2461 ÷ 64"></suan-pan-tutor>',
    act: (tutor) => (tutor.step = 6),
  },
  'tutor-arabic': {
    markup: '<suan-pan-tutor lang="ar" expression="36 + 75" frame="1/4" columns="5"></suan-pan-tutor>',
    act: (tutor) => (tutor.step = 2),
  },
  course: {
    markup: '<suan-pan-course unit="add-five-4" frame="1/4"></suan-pan-course>',
    act(course) {
      // The slide's beads would move by themselves after a pause.
      window.setTimeout = () => 0;
      course.next();
      course.next();
    },
  },
  'trainer-sideways': {
    width: 844,
    height: 340,
    markup: `<suan-pan-trainer look="flat" problems="36 + 75" columns="5" style="${BRAND}"></suan-pan-trainer>`,
    act: (trainer) => trainer.hint(),
  },
  'drill-keypad': {
    markup: `<suan-pan-drill class="dark" look="flat" seed="a" answer-by="keypad" style="${BRAND}"></suan-pan-drill>`,
    act: (drill) => drill.start(),
  },
  'drill-results': {
    markup: '<suan-pan-drill problems="4 + 3; 8 + 7; 12 × 4"></suan-pan-drill>',
    act(drill) {
      let time = 0;
      Date.now = () => time;
      drill.start();
      for (const answer of ['7', '15', '46']) {
        time += 3000;
        drill.submit(answer);
      }
      drill.next();
    },
  },
  'drill-class': {
    width: 1024,
    height: 576,
    markup:
      '<suan-pan-drill answer-by="class" negative problems="12.5 + 3.25 - 20 + 108.75; 1 + 2"></suan-pan-drill>',
    async act(drill) {
      drill.next();
      drill.next();
      await drill.updateComplete;
      drill.shadowRoot.querySelector('.aids button').click();
    },
  },
  'strip-in-print': {
    width: 720,
    media: { media: 'print' },
    markup: '<suan-pan-steps expression="8 + 7" show-digits style="color: #eee"></suan-pan-steps>',
  },
  worksheet: {
    width: 720,
    markup: `<suan-pan-worksheet seed="a" count="5" rules="five"></suan-pan-worksheet>
      <suan-pan-worksheet seed="a" count="5" kind="read" answers="shown"></suan-pan-worksheet>`,
  },
};
