// What a form would send, and what an abacus tells it.

export const dataOf = (form) => Object.fromEntries(new FormData(form));

/** Collects what a form sends, and keeps the page from leaving. */
export function submissions(form) {
  const sent = [];
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    sent.push(dataOf(form));
  });
  return sent;
}

/** The names of the validity flags that are set, in alphabetical order. */
export const flagsOf = ({ validity }) =>
  Object.keys(ValidityState.prototype)
    .filter((name) => name !== 'valid' && validity[name])
    .sort();
