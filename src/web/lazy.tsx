import type { ComponentChildren, ComponentType } from 'preact';
import { TroublePage } from './pages/TroublePage.tsx';
import { useLoaded } from './use-loaded.ts';

/** A component whose code is fetched when it is first shown, so that the home page does without it. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  showError = (error: string): ComponentChildren => (
    <TroublePage title="This page could not be loaded" message={error} />
  ),
): ComponentType<Props> {
  return (props) => {
    const { value: Loaded, error } = useLoaded('', load);
    if (error !== undefined) return showError(error);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
