import { css } from 'lit';

/**
 * The height of a bead, of the gap that it slides across, and of the beam, in column widths. The pointer
 * measures them on the screen, so they are stated nowhere else.
 */
export const proportions = css`
  [data-frame] {
    --_bead: 0.52;
    --_gap: 0.62;
    --_beam: 0.36;
  }

  [data-frame='1/4'] {
    --_bead: 0.58;
    --_gap: 0.52;
    --_beam: 0.3;
  }
`;
