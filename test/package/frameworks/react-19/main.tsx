import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followTitle } from '../support/title.js';
import { Demo } from './Demo.js';

const root = createRoot(document.querySelector('main') as Element);

followTitle((title) =>
  root.render(
    <StrictMode>
      <Demo title={title} />
    </StrictMode>,
  ),
);
