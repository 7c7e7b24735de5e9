import { useEffect, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { FIRST_TITLE, followTitle } from '../support/title.js';
import { Demo } from './Demo.js';

function App() {
  const [title, setTitle] = useState(FIRST_TITLE);
  useEffect(() => followTitle(setTitle), []);
  return <Demo title={title} />;
}

hydrateRoot(document.querySelector('main') as Element, <App />);
