import { marked } from 'marked';

/** Where the links and images of a page lead, whether they are written in Markdown or in HTML. */
export function linksIn(markdown) {
  return [...marked(markdown).matchAll(/<(?:a|img)\b[^>]*\b(?:href|src)="([^"]*)"/g)].map(([, link]) => link);
}

/** The ids that GitHub and npm give to a page's headings. A heading that comes again gets a number. */
export function anchorsIn(markdown) {
  const slugs = [...marked(markdown).matchAll(/<h\d>(.*?)<\/h\d>/g)].map(([, html]) =>
    html
      .replace(/<[^>]*>|&#?\w+;/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}
