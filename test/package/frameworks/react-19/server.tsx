import { renderToString } from 'react-dom/server';
import { FIRST_TITLE } from '../support/title.js';
import { Demo } from './Demo.js';

export const html = renderToString(<Demo title={FIRST_TITLE} />);
