import { useEffect, useRef, useState } from 'react';
import 'suan-pan/react';
import 'suan-pan/tutor';
import type { SuanPanTutor } from 'suan-pan/tutor';

export function Demo({ title }: { title: string }) {
  const [text, setText] = useState('804');
  const [locked, setLocked] = useState(false);
  const [small, setSmall] = useState('0');
  const [answer, setAnswer] = useState('');
  const tutor = useRef<SuanPanTutor>(null);

  useEffect(() => {
    const element = tutor.current;
    const listener = (event: Event) => setAnswer((event as CustomEvent).detail.value);
    element?.addEventListener('tutor-complete', listener);
    return () => element?.removeEventListener('tutor-complete', listener);
  }, []);

  return (
    <form>
      <h1>{title}</h1>

      <input value={text} onChange={(event) => setText(event.target.value)} />
      <input type="checkbox" checked={locked} onChange={(event) => setLocked(event.target.checked)} />
      <suan-pan
        name="bound"
        value={text}
        disabled={locked || undefined}
        onInput={(event) => setText(event.target.value)}
      />

      <suan-pan name="uncontrolled" value="36" look="flat" />

      <suan-pan
        name="limited"
        value={small}
        onInput={({ target }) => (target.valueAsNumber > 100 ? target.undo() : setSmall(target.value))}
      />
      <p id="small">{small}</p>

      <suan-pan-tutor expression="1 + 2" ref={tutor} />
      <p id="answer">{answer}</p>
    </form>
  );
}
