/** The name of the project that this was bundled for, unless that is Turnwright's own. */
export const PROJECT: string | undefined = import.meta.env?.TURNWRIGHT_PROJECT;

/** What a browser stores for the app goes under this, so that projects at one address keep apart. */
export const STORAGE_NAME: string = PROJECT ? `turnwright:${PROJECT}` : 'turnwright';

/** How the command line is called. A project has it among its dependencies. */
export const COMMAND: string = PROJECT ? 'npx turnwright' : 'turnwright';
