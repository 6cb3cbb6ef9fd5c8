// The page imports the types here, and nothing else from the worker.
import { addChanges, contentFor, positionWith, readChanges } from './content.ts';
import { labForm } from './forms.ts';
import { sourceOf } from './loading.ts';
import {
  addMatch,
  offerRecovery,
  openMatch,
  recoverFile,
  recoverStored,
  restartMatch,
  wholeSave,
} from './matches.ts';
import { reloadMatch } from './reloading.ts';
import { setupForm, setupWithFile } from './setup-form.ts';
import { previewStored, storeResult } from './stored.ts';

export type { LabFormData } from './forms.ts';
export type { OpenMode } from './loading.ts';
export type { LocalMatch, PageListener } from './local-match.ts';
export type { AddedMatch } from './matches.ts';
export type { Reload } from './reloading.ts';
export type { StoredPreview } from './stored.ts';

/** Everything that the page can ask of the simulation worker. */
export const simulationService = {
  ping(): void {},
  setupForm,
  setupWithFile,
  labForm,
  read: sourceOf,
  readChanges,
  addChanges,
  positionWith,
  contentFor,
  openMatch,
  restartMatch,
  reloadMatch,
  addMatch,
  offerRecovery,
  recoverFile,
  recoverStored,
  wholeSave,
  previewStored,
  storeResult,
};

export type SimulationService = typeof simulationService;
