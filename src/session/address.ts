/** All that names a match. It is the page's address, so a link shares exactly that game. */
export interface Address {
  readonly game: string;
  readonly seed: string;
  /** For each seat, `human` or a bot's name; none for the default players. */
  readonly players: readonly string[];
  readonly options: Readonly<Record<string, string>>;
  /** Content changes, as for `--set`. */
  readonly sets: readonly string[];
  /** Tells apart games on one seed, so that playing again never overwrites a saved one. */
  readonly match: string;
}

export type Page = 'setup' | 'play' | 'replay' | 'lab';
export type Route =
  | { readonly page: 'home' | 'saved' | 'scores'; readonly address?: undefined }
  | { readonly page: Page; readonly address: Address };

/** The `match` of a game that came from a file, and so cannot be rebuilt from its address. */
export const FROM_FILE = 'file-';

/** In the `match` of a game that was taken up from a position in another. */
export const BRANCH = 'branch-';

/** The value of `players` that seats the default bot everywhere. */
export const ALL_BOTS = 'bots';

const OWN_PARAMETERS = ['seed', 'players', 'set', 'match'];

/** What sites and mail programs add to a link, with `?` or `&`, to count who follows it. */
const TRACKING =
  /[?&](utm_\w+|\w+clid|[gw]braid|gad_\w+|srsltid|igshid|igsh|mibextid|mc_[ce]id|mkt_tok|_hs\w+|_g[al]|ref_src)=[^&]*/gi;

export function randomWord(): string {
  const [word] = crypto.getRandomValues(new Uint32Array(1));
  return word.toString(36).padStart(7, '0');
}

/** The same all over the world on one day, as UTC counts days. */
export function dailySeed(): string {
  return `daily-${new Date().toISOString().slice(0, 10)}`;
}

export function isFromFile({ match }: Address): boolean {
  return match.startsWith(FROM_FILE);
}

export function isBranch({ match }: Address): boolean {
  return match.includes(BRANCH);
}

export function addressOf(game: string, parts: Partial<Address> = {}): Address {
  return { game, seed: '', players: [], options: {}, sets: [], match: '', ...parts };
}

/** The same for equal addresses, so it is also the match's id in the store. */
export function keyOf({ game, seed, players, options, sets, match }: Address): string {
  const parameters = [
    ['seed', seed],
    ['players', players.join(',')],
    ...Object.entries(options).sort(),
    ...sets.map((set) => ['set', set]),
    ['match', match],
  ].filter(([, value]) => value !== '');
  const query = new URLSearchParams(parameters)
    .toString()
    .replaceAll('%2C', ',')
    .replaceAll('%3D', '=');
  return query === '' ? game : `${game}?${query}`;
}

export function linkTo(page: Page, address: Address): string {
  return `#/${page}/${keyOf(address)}`;
}

export function addressFrom(key: string): Address {
  const [game] = key.split(/[?&]/, 1);
  const parameters = new URLSearchParams(key.slice(game.length + 1));
  return addressOf(game.toLowerCase(), {
    seed: parameters.get('seed') ?? '',
    players: parameters.get('players')?.split(',') ?? [],
    options: Object.fromEntries([...parameters].filter(([name]) => !OWN_PARAMETERS.includes(name))),
    sets: parameters.getAll('set'),
    match: parameters.get('match') ?? '',
  });
}

export function routeOf(link: string): Route {
  const hash = link.replace(TRACKING, '');
  if (hash === '#/saved') return { page: 'saved' };
  if (hash === '#/scores') return { page: 'scores' };
  const [, page, key] = /^#\/(setup|play|replay|lab)\/([^?].*)$/.exec(hash) ?? [];
  return page === undefined ? { page: 'home' } : { page: page as Page, address: addressFrom(key) };
}
