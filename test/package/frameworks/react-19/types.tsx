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
    show-value
    readonly
    disabled={false}
    form="quiz"
  />,
  <suan-pan value={804n} showDigits readOnly defaultValue={36} highlight={[{ column: 0 }]} />,
  <suan-pan beads={[{ heaven: 2, earth: 0 }]} digits="FF" label={undefined} />,
  <suan-pan key="a" id="a" className="a" style={{ margin: 0 }} aria-label="a" ref={createRef<SuanPan>()} />,
  <suan-pan onInput={(event) => text(event.nativeEvent.detail.previousValue)} />,
  <suan-pan
    onChange={(event) => event.currentTarget.undo()}
    onBlur={(event) => event.currentTarget.clear()}
  />,
  <suan-pan-tutor
    method="traditional"
    speed={2}
    step={1}
    ontutor-step={(event) => number(event.detail.step)}
  />,
  <suan-pan-trainer storage-key="a" ontrainer-answer={(event) => text(event.detail.problem.answer)} />,
  <suan-pan-course unit="five" read-aloud fingers={2} oncourse-unit={({ detail }) => text(detail.state)} />,
  <suan-pan-course storageKey="a" oncourse-answer={({ detail }) => number(detail.ms)} />,
  <suan-pan-school storageKey="a" frame="1/4" onschool-hand-in={({ detail }) => text(detail.link)} />,
  <abacus-column heaven={1} earth="4" onbead-move={(event) => number(event.detail.to)} />,
  <abacus-bead rack="earth" counted />,
  <suan-pan-steps expression="47 + 38" look="line" show-digits />,
  <suan-pan-worksheet kind="product" digits="3x2" copies={30} answers="page" />,
  <suan-pan-drill present="flash" interval={500} test ondrill-complete={({ detail }) => detail.passed} />,
];

export const wrong = [
  // @ts-expect-error: no such attribute.
  <suan-pan colums={4} />,
  // @ts-expect-error: no such base.
  <suan-pan base="octal" />,
  // @ts-expect-error: not a number.
  <suan-pan columns="four" />,
  // @ts-expect-error: not a boolean.
  <suan-pan show-value="yes" />,
  // @ts-expect-error: not a column.
  <suan-pan beads={[8, 0, 4]} />,
  // @ts-expect-error: read-only.
  <suan-pan validationMessage="No" />,
  // @ts-expect-error: the value is text.
  <suan-pan onInput={(event) => number(event.target.value)} />,
  // @ts-expect-error: the ref is to another element.
  <suan-pan-tutor ref={createRef<SuanPan>()} />,
  // @ts-expect-error: only the abacus has a value.
  <suan-pan-tutor defaultValue="804" />,
  // @ts-expect-error: the detail of another event.
  <suan-pan-tutor ontutor-step={(event) => event.detail.value} />,
  // @ts-expect-error: React would listen for `TutorStep`.
  <suan-pan-tutor onTutorStep={() => {}} />,
  // @ts-expect-error: no such mode.
  <suan-pan-trainer mode="exam" />,
  // @ts-expect-error: read-only.
  <suan-pan-course phase="alone" />,
  // @ts-expect-error: the detail of another event.
  <suan-pan-course oncourse-unit={({ detail }) => detail.correct} />,
  // @ts-expect-error: a hand-in comes as a link.
  <suan-pan-school onschool-hand-in={({ detail }) => detail.correct} />,
  // @ts-expect-error: no such frame.
  <abacus-column frame="9/9" />,
  // @ts-expect-error: no such look.
  <suan-pan-steps look="glass" />,
  // @ts-expect-error: no such grade.
  <suan-pan-worksheet grade="kyu-11" />,
  // @ts-expect-error: no such way to answer.
  <suan-pan-drill answer-by="voice" />,
  // @ts-expect-error: no such rack.
  <abacus-bead rack="sky" />,
];
