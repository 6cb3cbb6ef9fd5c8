/** What the app and the lab's reports are built for. See docs/browsers.md. */
export const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4'];
