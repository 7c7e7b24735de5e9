/** Points a page's links at the other pages in Storybook, and its pictures at docs/, which is served at the root. */
export function forStorybook(markdown: string): string {
  return markdown
    .replace(/\]\((?:\.\.\/|docs\/)?([\w-]+)\.md/g, (_, name) => `](/docs/${name.toLowerCase()}--guide`)
    .replaceAll('<img src="docs/', '<img src="');
}

/** A heading's anchor as GitHub makes it, because the links are written for that. */
export function slugify(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

/** The README's title and first paragraph, and the rest. The live abacus takes the place of the picture. */
export function splitReadme(readme: string): { opening: string; rest: string } {
  const [title, summary, ...blocks] = readme.split(/\r?\n\r?\n/);
  const rest = blocks.filter((block) => !block.startsWith('<img')).join('\n\n');
  return { opening: `${title}\n\n${summary}`, rest };
}
