import TurndownService from 'turndown';

/** A page's title, and its content as Markdown: without its menus, scripts, styles and pictures. */
export function fromHtml(html: string): { title?: string; markdown: string } {
  let title: string | undefined;
  let main: string | undefined;
  const markdown = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced', bulletListMarker: '-' })
    .addRule('furniture', {
      filter: ['script', 'style', 'noscript', 'template', 'nav', 'footer', 'button', 'iframe', 'img'],
      replacement: () => '',
    })
    .addRule('title', {
      filter: 'title',
      replacement(_content, node) {
        title ??= node.textContent?.trim();
        return '';
      },
    })
    .addRule('main', { filter: 'main', replacement: (content) => (main = content) })
    // Articles are drawn without tables, so a row becomes an item of a list.
    .addRule('cell', { filter: ['td', 'th'], replacement: (content) => `${content.trim().replace(/\s+/g, ' ')}\t` })
    .addRule('row', { filter: 'tr', replacement: (content) => `- ${content.trim().replaceAll('\t', ' · ')}\n` })
    .turndown(html);
  return { title, markdown: (main ?? markdown).trim() };
}
