import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followTitle } from '../support/title.js';
import { Properties } from './Properties.js';

const root = createRoot(document.querySelector('main') as Element);

followTitle((title) =>
  root.render(
    <StrictMode>
      <Properties title={title} />
    </StrictMode>,
  ),
);
