export default {
  'club.lead':
    'Magpatakbo ng paligsahan para sa klase o club, sa telepono, sa totoong set, o pareho. Hindi kailangan ng account.',
  'club.step.make': 'Gumawa ng paligsahan: piliin ang laro, ang sistema at ang orasan.',
  'club.step.join': 'Ipakita ang QR code. I-scan ito ng mga manlalaro at pumili ng palayaw.',
  'club.step.play':
    'Simulan ang round. Bubukas ang laro sa bawat telepono, at ikaw ang maglalagay ng resulta ng mga totoong set.',
  'club.name': 'Pangalan ng club o klase',
  'club.nameHint':
    'Itinatabi nito ang mga manlalaro at rating nila para sa susunod na mga paligsahan.',
  'club.another': 'Magtatag ng isa pang club',
  'club.open': 'Ladder at mga kasapi',
  'club.events': 'Mga paligsahan',
  'club.running': 'Bukas',
  'club.members': 'Mga kasapi',
  'club.invite': 'Mag-imbita o palitan ang pangalan',
  'club.join': 'Sumali sa ladder',
  'club.save': 'I-save',
  'club.retired': 'Huwag isama sa mga ladder',
  'club.ladder': 'Ladder',
  'club.ladderText':
    'Glicko-2 na rating, mula 1500. Ang “?” ay nangangailangan pa ng mas maraming laro; malamang nasa loob ng palugit ang tunay na lakas.',
  'club.botsText': 'Sinukat ang mga antas ng kompyuter laban sa isa’t isa sa {game}.',
  'club.fixed': 'nakapirmi',
  'club.play': 'Maglaro para sa ladder',
  'club.playText':
    'Larong {game} na may rating, sa karaniwang patakaran at walang pahiwatig o bawian. Palabunutan ang panig.',
  'club.challenge': 'Hamunin',
  'club.challenge.playing': 'Kasalukuyan ang laro mong {game} kasama si {names}.',
  'club.challenge.waiting': 'Hinihintay na tanggapin ni {names} ang larong {game}.',
  'club.challenge.offered': 'Inaanyayahan ka sa larong {game} na may rating, kasama si {names}.',
  'club.link.member': 'Ang link mo',
  'club.link.memberText':
    'Ikaw ang link na ito: makapaglalaro sa pangalan mo ang sinumang may hawak nito. Itabi ito para sa ibang device.',
  'club.link.organiser': 'Link ng tagapangasiwa',
  'club.link.organiserText':
    'Mapapatakbo ang club ng sinumang may hawak nito. Itago ito, at huwag ipakita sa projector.',
  'club.link.forget': 'Kalimutan sa device na ito',
  'club.link.forgetHint':
    'Kung hiraman ang device, i-save muna ang link bago ito ipalimot sa device.',
  'club.link.new': 'Gumawa ng pribadong link',
  'club.link.newHint':
    'Para sa nawala o naubusang telepono. Hindi na gagana ang lumang link, at lilipat sa bago ang kasalukuyang laro.',
  'club.link.issued': 'Kay {name} lang ito ipakita.',
  'club.key.member': 'Magpatuloy bilang {name}',
  'club.key.organiser': 'Magpatuloy bilang tagapangasiwa',
  'club.key.replaces': 'May ibang link ang browser na ito para sa club, at makakalimutan iyon.',
  'club.key.dead': 'Hindi na gumagana ang link na ito. Humingi ng bago sa tagapangasiwa.',
};
