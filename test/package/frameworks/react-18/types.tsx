// Checked by `tsc`, and never run. It also fails if a line that expects an error has none.
import { createRef } from 'react';
import type { SuanPan } from 'suan-pan';
import 'suan-pan/react';

const text = (value: string) => value;
const number = (value: number) => value;

export const right = [
  <suan-pan
    base="hex"
    columns={4}
    decimals="1"
    frame="2/5"
    show-value={false}
    readonly
    disabled
    form="quiz"
  />,
  <suan-pan key="a" id="a" class="a" style={{ margin: 0 }} aria-label="a" ref={createRef<SuanPan>()} />,
  <suan-pan value={804} onInput={(event) => text(event.nativeEvent.detail.previousValue)} />,
  <suan-pan-tutor method="traditional" speed={2} />,
  <suan-pan-trainer mode="exercise" storage-key="a" />,
  <suan-pan-course unit="five" storage-key="a" />,
  <suan-pan-school address="https://example.org/abacus/" storage-key="a" />,
  <abacus-column heaven={1} earth="4" />,
  <abacus-bead rack="earth" counted />,
];

export const wrong = [
  // @ts-expect-error: no such attribute.
  <suan-pan colums={4} />,
  // @ts-expect-error: no such base.
  <suan-pan base="octal" />,
  // @ts-expect-error: the value is text.
  <suan-pan onInput={(event) => number(event.target.value)} />,
  // @ts-expect-error: not a number.
  <suan-pan-tutor speed="fast" />,
  // @ts-expect-error: no such mode.
  <suan-pan-trainer mode="exam" />,
  // @ts-expect-error: no such frame.
  <suan-pan-course frame="9/9" />,
  // @ts-expect-error: there is no such look.
  <suan-pan-school look="brass" />,
  // @ts-expect-error: no such frame.
  <abacus-column frame="9/9" />,
  // @ts-expect-error: no such rack.
  <abacus-bead rack="sky" />,
];

export const onlyInReact19 = [
  // @ts-expect-error: it would write disabled="false", which disables.
  <suan-pan disabled={false} />,
  // @ts-expect-error: it cannot write a property.
  <suan-pan beads={[{ heaven: 2, earth: 0 }]} />,
  // @ts-expect-error: likewise.
  <suan-pan defaultValue="36" />,
  // @ts-expect-error: it would write the attribute `classname`.
  <suan-pan className="a" />,
  // @ts-expect-error: it would never call this.
  <suan-pan onChange={() => {}} />,
];
