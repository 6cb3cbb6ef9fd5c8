// The API reference, from the doc comments. `npm run docs` writes it.
import { execFileSync } from 'node:child_process';
import { type Declaration, PackageTypes, type Subject } from './api-declarations.ts';

const ENTRY_POINTS = {
  index: 'Rules and content. Everything in it runs anywhere, and is deterministic.',
  systems: 'Parts that games share. A pool enrols in a system, and gets its fields and invariants.',
  bots: 'Bots that play any game, and searches to build your own from.',
  kit: 'What screens are made of: Preact widgets and a Pixi stage. Rules never import it.',
  testing: 'For tests, under vitest.',
  vite: 'For a project with a Vite config of its own.',
};

export interface EntryPoint {
  /** As it is imported. */
  readonly name: string;
  readonly page: string;
  readonly purpose: string;
  readonly subjects: readonly Subject[];
}

const GENERATED = '<!-- `npm run docs` writes this page from the doc comments. -->';

export function readEntryPoints(): EntryPoint[] {
  const types = new PackageTypes();
  return Object.entries(ENTRY_POINTS).map(([entry, purpose]) => ({
    name: entry === 'index' ? 'turnwright' : `turnwright/${entry}`,
    page: `api/${entry === 'index' ? 'turnwright' : entry}.md`,
    purpose,
    subjects: types.subjectsOf(entry),
  }));
}

export function declarationsOf(entries: readonly EntryPoint[]): Declaration[] {
  return entries.flatMap(({ subjects }) => subjects.flatMap(({ declarations }) => declarations));
}

function paragraphs(...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function listOf({ name, page, purpose, subjects }: EntryPoint): string {
  const items = subjects.map(({ title, declarations }) => {
    const names = declarations
      .map((each) => (each.isType ? `_${each.name}_` : `\`${each.name}\``))
      .join(', ');
    if (title === undefined) return `- ${names}`;
    const anchor = title.toLowerCase().replace(/[^\w -]/g, '');
    return `- [${title}](${page}#${anchor.replaceAll(' ', '-')}): ${names}`;
  });
  return paragraphs(`## [\`${name}\`](${page})`, purpose, items.join('\n'));
}

/** The types that it names and that are not yet `shown`, and then those that they name. */
function supportOf(declaration: Declaration, shown: Set<Declaration>): Declaration[] {
  const support = [declaration];
  for (const each of support) {
    for (const type of each.mentions()) {
      // A class that is not exported is the engine's own affair.
      if (!shown.has(type) && !type.code.startsWith('class ')) support.push(type);
      shown.add(type);
    }
  }
  return support.slice(1);
}

function referenceOf({ name, purpose, subjects }: EntryPoint, shown: Set<Declaration>): string {
  const commented = ({ comment, code }: Declaration): string =>
    comment === '' ? code : `/** ${comment.replaceAll('\n', ' ')} */\n${code}`;
  const section = (declaration: Declaration): string => {
    const code = paragraphs(declaration.code, ...supportOf(declaration, shown).map(commented));
    return paragraphs(
      `### \`${declaration.name}\``,
      declaration.comment,
      `\`\`\`ts\n${code}\n\`\`\``,
    );
  };
  return paragraphs(
    `# \`${name}\``,
    `${purpose} [The list of all names](../api.md) says how to read this page.`,
    ...subjects.flatMap(({ title, declarations }) => [
      `## ${title ?? 'Names'}`,
      ...declarations.map(section),
    ]),
  );
}

/** Biome lays out the code as well as the prose. */
function formatted(text: string): string {
  const command = ['node_modules/@biomejs/biome/bin/biome', 'format', '--stdin-file-path=page.md'];
  return execFileSync(process.execPath, command, { input: text, encoding: 'utf8' });
}

/** The text of each page, by its path in `docs/`. */
export function pagesOf(entries: readonly EntryPoint[]): [path: string, text: string][] {
  const shown = new Set(declarationsOf(entries));
  const list = paragraphs(
    '# The API',
    `Every name that the package exports, with types in italics.
The links lead to their signatures, members and comments. A type that is not in this list cannot be
imported. It is printed under the first name that needs it, unless it is one of the engine's own classes.`,
    ...entries.map(listOf),
  );
  const references = entries.map((entry) => [entry.page, referenceOf(entry, shown)]);
  return [['api.md', list], ...references].map(([path, text]) => [
    path,
    formatted(paragraphs(GENERATED, text)),
  ]);
}
