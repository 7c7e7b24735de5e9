import { useState } from 'react';
import type { Beads } from 'suan-pan/model';
import 'suan-pan/react';
import 'suan-pan/tutor';

export function Properties({ title }: { title: string }) {
  const [beads, setBeads] = useState<Beads>([{ heaven: 2, earth: 0 }]);
  const [answer, setAnswer] = useState('');

  return (
    <>
      <h1>{title}</h1>

      <suan-pan name="bound" beads={beads} onChange={(event) => setBeads(event.target.beads)} />
      <p id="units">{JSON.stringify(beads.at(-1))}</p>

      <form>
        <suan-pan name="uncontrolled" defaultValue="36" look="flat" />
        <input type="reset" />
      </form>

      <suan-pan-tutor expression="1 + 2" ontutor-complete={(event) => setAnswer(event.detail.value)} />
      <p id="answer">{answer}</p>
    </>
  );
}
