export const shell = {
  'app.name': 'Redoubt',
  'app.pageTitle': '{page} · Redoubt',

  'common.space': ' ',
  'common.comma': ', ',
  'common.close': 'Close',
  'common.copy': 'Copy',
  'common.copied': 'Copied',
  'common.cancel': 'Cancel',
  'common.loading': 'Loading…',
  'common.retry': 'Try again',
  'common.home': 'Back to the games',

  'nav.about': 'About',
  'nav.settings': 'Settings',

  'language.title': 'Language',
  'language.choose': 'Choose a language',
  'language.machineMade':
    'The Chinese and Filipino texts are machine-made translations, and may have mistakes. Where they differ from the English, the English holds.',

  'missing.title': 'There is no such page',
  'crash.title': 'Something went wrong in this page',
  'crash.text': 'Your games are safe on the server. Loading the page again should help.',
  'storage.newer':
    'A newer version of Redoubt saved “{name}” in this browser. It is left untouched, and changes to it will not be kept.',

  'settings.title': 'Settings',
  'settings.scope': 'These belong to this browser. Your opponent has their own.',
  'settings.theme': 'Theme',
  'settings.theme.system': 'As the device',
  'settings.theme.light': 'Light',
  'settings.theme.dark': 'Dark',
  'settings.numbering': 'Rank numbers in Stratego',
  'settings.numbering.10-high': 'Marshal is 10',
  'settings.numbering.1-high': 'Marshal is 1',
  'settings.pieceNames': 'Pieces in Land Battle Chess',
  'settings.pieceNames.english': 'English',
  'settings.pieceNames.simplified': '简体',
  'settings.pieceNames.traditional': '繁體',
  'settings.memoryMode': 'Memory mode',
  'settings.memoryMode.hint':
    'As at a real table: enemy pieces do not show whether they have moved, or a rank you saw earlier.',

  'about.title': 'About Redoubt',
  'about.what':
    'Redoubt referees war games with hidden ranks. The server alone knows every piece. Your browser, and the computer that plays against you, are told only what a player at the table could know.',
  'about.privacy.title': 'Your games',
  'about.privacy':
    'There are no accounts. This browser keeps a secret key to each of your seats, so clearing its site data gives those seats up. Nothing is loaded from, or sent to, any other site.',
  'about.names.title': 'Names and credits',
  'about.names':
    'Stratego, Stratego Legends, Game of the Generals and the other game names belong to their owners. Redoubt is not made or endorsed by them, and uses none of their art or text.',
  'about.designers':
    'L’Attaque is by Hermance Edan, and the Game of the Generals by Sofronio H. Pasola Jr. Land Battle Chess is traditional.',
  'about.reconstructions':
    'Where the published rules were incomplete we filled the gaps ourselves. Those games are marked “Our reconstruction”.',
  'about.licence':
    'Redoubt is free software under the MIT licence. The page is built with Preact, which has the same licence.',
  'about.footer': 'Game names belong to their owners.',
} as const;
