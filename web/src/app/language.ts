import { api } from '../api/routes';
import { changeSettings, settings } from './settings';
import { adoptWords } from './words';

const MOST_PREFERRED = 12;

/** If the server does not answer, the app starts in English and says so. */
export async function loadLanguage(): Promise<void> {
  const preferred = navigator.languages.slice(0, MOST_PREFERRED).join(',');
  await api.words(settings.value.language, preferred).then(adoptWords, console.warn);
}

/** Much of a page's text came from the server, so all of it is fetched again. */
export function chooseLanguage(code: string): void {
  changeSettings({ language: code });
  location.reload();
}
