// Markdown that anybody may have written. HTML stays text, and images are not loaded.
import type MarkdownItModule from "markdown-it";

// A required module is not evaluated until it is asked for, which keeps it out of start-up.
declare function require(name: "markdown-it"): typeof MarkdownItModule;

function createParser() {
  const MarkdownIt = require("markdown-it");
  const parser = new MarkdownIt({ html: false, breaks: true }).disable("image");
  parser.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);
  return parser;
}

let parser: ReturnType<typeof createParser> | undefined;

/** Every heading gets the level that suits its place in the page. */
export function renderMarkdown(source: string, headingLevel: number): string {
  parser ??= createParser();
  const tokens = parser.parse(source, {});
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.type.startsWith("heading_")) token.tag = `h${headingLevel}`;
    if (/^(code_|fence)/.test(token.type)) token.attrSet("translate", "no");
    if (token.type === "link_open") {
      token.attrSet("target", "_blank");
      token.attrSet("rel", "noopener noreferrer");
    }
  }
  return parser.renderer.render(tokens, parser.options, {});
}
