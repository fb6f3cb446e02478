export const shell = {
  'app.name': 'Redoubt',
  'app.pageTitle': '{page} · Redoubt',

  'common.space': ' ',
  'common.comma': ', ',
  'common.close': 'Isara',
  'common.copy': 'Kopyahin',
  'common.copied': 'Nakopya na',
  'common.cancel': 'Kanselahin',
  'common.loading': 'Naglo-load…',
  'common.retry': 'Subukan ulit',
  'common.home': 'Bumalik sa mga laro',

  'nav.about': 'Tungkol dito',
  'nav.settings': 'Mga setting',

  'language.title': 'Wika',
  'language.choose': 'Pumili ng wika',
  'language.machineMade':
    'Salin ng makina ang mga tekstong Tsino at Filipino, at maaaring may mali. Kapag iba ang mga ito sa Ingles, ang Ingles ang masusunod.',

  'missing.title': 'Walang ganyang pahina',
  'crash.title': 'May nangyaring mali sa pahinang ito',
  'crash.text': 'Ligtas sa server ang mga laro mo. Subukang i-load ulit ang pahina.',
  'storage.newer':
    'Mas bagong bersiyon ng Redoubt ang nag-save ng “{name}” sa browser na ito. Hindi ito gagalawin, at hindi mase-save ang mga pagbabago rito.',

  'settings.title': 'Mga setting',
  'settings.scope': 'Para sa browser na ito lang ang mga ito. May sarili ang kalaban mo.',
  'settings.theme': 'Tema',
  'settings.theme.system': 'Gaya ng device',
  'settings.theme.light': 'Maliwanag',
  'settings.theme.dark': 'Madilim',
  'settings.numbering': 'Bilang ng ranggo sa Stratego',
  'settings.numbering.10-high': '10 ang Mariskal',
  'settings.numbering.1-high': '1 ang Mariskal',
  'settings.pieceNames': 'Mga piyesa sa Land Battle Chess',
  'settings.pieceNames.english': 'Filipino',
  'settings.pieceNames.simplified': '简体',
  'settings.pieceNames.traditional': '繁體',
  'settings.memoryMode': 'Larong memorya',
  'settings.memoryMode.hint':
    'Gaya sa totoong mesa: hindi ipinakikita kung gumalaw na ang piyesa ng kalaban, o ang ranggong nakita mo na.',

  'about.title': 'Tungkol sa Redoubt',
  'about.what':
    'Ang Redoubt ang arbiter ng mga larong digmaan na lihim ang ranggo. Ang server lang ang nakaaalam ng bawat piyesa. Ang sinasabi lang sa browser mo, at sa kompyuter na kalaban mo, ay ang puwedeng malaman ng manlalaro sa mesa.',
  'about.privacy.title': 'Mga laro mo',
  'about.privacy':
    'Walang account. May lihim na susi ang browser na ito sa bawat upuan mo, kaya mawawala ang mga upuan kapag binura ang data ng site. Walang kinukuha o ipinadadala sa ibang site.',
  'about.names.title': 'Mga pangalan at pagkilala',
  'about.names':
    'Pag-aari ng kani-kanilang may-ari ang Stratego, Stratego Legends, Game of the Generals at iba pang pangalan ng laro. Hindi nila gawa o ineendorso ang Redoubt, at wala itong ginagamit na sining o teksto nila.',
  'about.designers':
    'Likha ni Hermance Edan ang L’Attaque, at ni Sofronio H. Pasola Jr. ang Game of the Generals. Tradisyonal ang Land Battle Chess.',
  'about.reconstructions':
    'Kami ang nagpuno kung saan kulang ang nailathalang tuntunin. May markang “Aming muling pagbuo” ang mga larong iyon.',
  'about.licence':
    'Malayang software ang Redoubt sa ilalim ng lisensiyang MIT. Gawa ang pahina sa Preact, na may ganoon ding lisensiya.',
  'about.footer': 'Pag-aari ng kani-kanilang may-ari ang mga pangalan ng laro.',
};
