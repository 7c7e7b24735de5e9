import { css } from 'lit';

/** For the tags that have words and sums in them. The abacus has no need of these. */
export const textStyles = css`
  /* Even in left-to-right text, a sign between two Arabic-Indic numbers would make them change places. */
  bdi[dir='ltr'] {
    unicode-bidi: isolate-override;
  }

  /* A message that a right-to-left language lacks is shown in English. */
  span[lang|='en'] {
    direction: ltr;
    unicode-bidi: isolate;
  }

  /* An alert may stand alone, outside whatever has its language's direction. */
  p[role='alert'],
  p#problem,
  [role='alert'] p {
    unicode-bidi: plaintext;
  }
`;
