// Reads the package's names, with their signatures and comments, from the types that tsc emits.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { type ESTree, parseSync, Visitor } from 'vite';

export interface Declaration {
  readonly name: string;
  readonly comment: string;
  /** It is a type, and no value. */
  readonly isType: boolean;
  /** Its overloads or its members, without those that are private or `@internal`. */
  readonly code: string;
  /** The declarations of this project that the code names. */
  mentions(): Declaration[];
}

/** The exports that follow one `//` comment in an entry point. */
export interface Subject {
  readonly title: string | undefined;
  readonly declarations: Declaration[];
}

const DOC_COMMENT = /\/\*\*(?:(?!\*\/).)*\*\/\s*$/s;

/** A destructured parameter, before its type's name if it has one. */
const UNPACKED_PARAM = /(?<=\(|, )\{ [\w.,: ]+ \}(?=\??: (\w*))/g;

/** The text of each `.d.ts`, by the path of its source. */
function emitTypes(): Map<string, string> {
  const outDir = mkdtempSync(join(tmpdir(), 'turnwright-api-'));
  try {
    const flags = ['--project', 'tsconfig.lib.json', '--noCheck', '--outDir', outDir];
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], {
      stdio: 'inherit',
    });
    const read = (file: string): string => readFileSync(join(outDir, file), 'utf8');
    const files = globSync('**/*.d.ts', { cwd: outDir });
    return new Map(files.map((file) => [`src/${file.replace(/\.d\.ts$/, '')}`, read(file)]));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

function nameOf(node: ESTree.Node): string | undefined {
  const { id } = (node.type === 'VariableDeclaration' ? node.declarations[0] : node) as {
    id?: { name?: string };
  };
  return id?.name;
}

function membersOf(node: ESTree.Node): readonly ESTree.Node[] {
  return node.type === 'ClassDeclaration' || node.type === 'TSInterfaceDeclaration'
    ? node.body.body
    : [];
}

function isPrivate(member: ESTree.Node): boolean {
  if ('key' in member && member.key.type === 'PrivateIdentifier') return true;
  return 'accessibility' in member && member.accessibility === 'private';
}

function paramName(type: string): string {
  if (type === '' || type.endsWith('Props')) return 'props';
  return type.startsWith('With') ? 'state' : type[0].toLowerCase() + type.slice(1);
}

/** A declaration as its reader needs it. */
function codeOf(text: string, node: ESTree.Node): string {
  let code = '';
  let from = node.start;
  for (const member of membersOf(node)) {
    const before = text.slice(from, member.start);
    const isHidden = isPrivate(member) || DOC_COMMENT.exec(before)?.[0].includes('@internal');
    code += isHidden ? before.replace(DOC_COMMENT, '').trimEnd() : text.slice(from, member.end);
    from = member.end;
  }
  return (code + text.slice(from, node.end))
    .replace(/^declare /, '')
    .replace(UNPACKED_PARAM, (_, type: string) => paramName(type));
}

function typesNamedIn(code: string): string[] {
  const names: string[] = [];
  const note = (node: ESTree.Node | null): void => {
    if (node?.type === 'Identifier') names.push(node.name);
  };
  new Visitor({
    TSTypeReference: ({ typeName }) => note(typeName),
    TSTypeQuery: ({ exprName }) => note(exprName),
    TSInterfaceHeritage: ({ expression }) => note(expression),
    ClassDeclaration: ({ superClass }) => note(superClass),
  }).visit(parseSync('code.d.ts', code).program);
  return names;
}

export class PackageTypes {
  private readonly texts = emitTypes();
  private readonly found = new Map<string, Declaration>();

  subjectsOf(entry: string): Subject[] {
    const file = `src/package/${entry}.ts`;
    const { program, comments } = parseSync(file, readFileSync(file, 'utf8'));
    const subjects: Subject[] = [];
    for (const statement of program.body) {
      if (statement.type !== 'ExportNamedDeclaration') continue;
      const title = comments.findLast(({ end }) => end < statement.start)?.value.trim();
      if (subjects.length === 0 || subjects.at(-1)?.title !== title)
        subjects.push({ title, declarations: [] });
      for (const { exported } of statement.specifiers) {
        const { name } = exported as ESTree.IdentifierName;
        const declaration = this.find(file, name);
        if (declaration === undefined) throw new Error(`${file}: ${name} is not declared in src/`);
        subjects.at(-1)?.declarations.push(declaration);
      }
    }
    for (const { declarations } of subjects)
      declarations.sort((a, b) => Number(a.isType) - Number(b.isType));
    return subjects;
  }

  /** What a name means in a file, following imports. Undefined if it is not this project's. */
  private find(file: string, name: string): Declaration | undefined {
    const key = `${file} ${name}`;
    const declaration = this.found.get(key) ?? this.read(file, name);
    if (declaration !== undefined) this.found.set(key, declaration);
    return declaration;
  }

  private read(file: string, name: string): Declaration | undefined {
    const text = this.texts.get(file.replace(/\.tsx?$/, ''));
    if (text === undefined) return undefined;
    const { body } = parseSync('types.d.ts', text).program;
    const parts: { comment: string; code: string }[] = [];
    for (const statement of body) {
      if ('specifiers' in statement && statement.source) {
        for (const each of statement.specifiers) {
          const [there, here] =
            'exported' in each
              ? [each.local, each.exported]
              : ['imported' in each ? each.imported : each.local, each.local];
          if (!('name' in here && 'name' in there) || here.name !== name) continue;
          return this.find(posix.join(posix.dirname(file), statement.source.value), there.name);
        }
      }
      const node = ('declaration' in statement && statement.declaration) || statement;
      if (nameOf(node) !== name) continue;
      const comment = DOC_COMMENT.exec(text.slice(0, statement.start))?.[0] ?? '';
      parts.push({ comment, code: codeOf(text, node) });
    }
    if (parts.length === 0) return undefined;
    const code = parts.map((part) => part.code).join('\n');
    return {
      name,
      comment: parts[0].comment.replace(/^\/\*\*|\*\/\s*$|^ \* /gm, '').trim(),
      isType: /^(type|interface) /.test(code),
      code,
      mentions: () => typesNamedIn(code).flatMap((type) => this.find(file, type) ?? []),
    };
  }
}
