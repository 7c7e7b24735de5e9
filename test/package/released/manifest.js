const namesOf = (list = []) => list.map(({ name }) => name);

/** What a Custom Elements Manifest says of each tag. */
export function elementsIn({ modules }) {
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  return Object.fromEntries(
    elements.map(({ tagName, attributes = [], members = [], events, slots, cssParts, cssProperties }) => {
      const fields = members.filter(({ kind }) => kind === 'field');
      const api = {
        attributes: namesOf(attributes),
        properties: namesOf(fields),
        writable: namesOf(fields.filter(({ readonly }) => !readonly)),
        methods: namesOf(members.filter(({ kind }) => kind === 'method')),
        events: namesOf(events),
        slots: namesOf(slots),
        parts: namesOf(cssParts),
        cssProperties: namesOf(cssProperties),
      };
      return [tagName, api];
    }),
  );
}
