import { render } from 'preact-render-to-string';
import type { Result } from '../result.ts';
import { headlineOf } from '../wording.ts';
import chartStyles from './charts.css?inline';
import { ResultView } from './ResultView.tsx';
import styles from './report.css?inline';

/** One file that needs nothing else: it has no script, and asks for no font or picture. */
export function htmlOf(result: Result): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{headlineOf(result)}</title>
        <style dangerouslySetInnerHTML={{ __html: styles + chartStyles }} />
      </head>
      <body class="report-file">
        <main>
          <h1>Turnwright</h1>
          <ResultView result={result} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
