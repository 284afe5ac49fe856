import { controls, defaults, type Settings } from '../settings';

/** In a host's page, the menus that lead away from the author's figure appear only when asked for. */
export const elementDefaults: Settings = {
  ...defaults,
  controls: controls.filter((control) => !['examples', 'language', 'share'].includes(control)),
};
