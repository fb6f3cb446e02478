import { preferences } from './storage/preferences';

/** Keeps the root's data-theme in step with the preference and with the device. */
export function followTheme(): void {
  const darkDevice = matchMedia('(prefers-color-scheme: dark)');

  function apply(): void {
    const { theme } = preferences.get();
    const deviceTheme = darkDevice.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme === 'system' ? deviceTheme : theme;
  }

  apply();
  preferences.subscribe(apply);
  darkDevice.addEventListener('change', apply);
}
