export const company = {
  'presence.here': 'Nakakonekta',
  'presence.away': 'Hindi nakakonekta',
  'presence.left': 'Umalis ang {side}.',
  'presence.grace': 'Puwede kang magpatuloy nang wala sila sa loob ng {time}.',
  'presence.mayWait': 'Puwede kang maghintay, o:',
  'presence.claim': 'Angkinin ang panalo',
  'presence.putOut': 'Tanggalin sila',
  'presence.seatBot': 'Paupuin ang kompyuter',
  'presence.replaced': 'Pumalit ang kompyuter sa upuan mo habang wala ka.',
  'presence.takeSeat': 'Bawiin ang upuan ko',

  'talk.title': 'Usapan',
  'talk.public':
    'Nababasa ito ng lahat sa mesa, pati ng manonood. Mga manlalaro lang ang makasusulat.',
  'talk.message': 'Mensahe',
  'talk.send': 'Ipadala',
  'talk.mute': 'I-mute: {name}',
  'talk.speaker': '{name} ({side})',
  'talk.nickname': 'Palayaw mo',
  'talk.optional': 'Opsiyonal',

  'takeback.ask': 'Bawiin ang tira',
  'takeback.ours': 'Hiniling mong bawiin ang tira.',
  'takeback.theirs': 'Hinihiling ng {side} na bawiin ang tira.',

  'referee.link': 'Mag-imbita ng reperi',
  'referee.linkText':
    'Puwedeng humiling na magreperi ang sinumang magbukas ng link na ito. Kailangang pumayag ang lahat ng manlalaro.',
  'referee.apply': 'Magreperi sa larong ito',
  'referee.applyText':
    'Kung papayag ang lahat ng manlalaro, makikita mo ang bawat ranggo, at puwede mong ihinto o pagpasyahan ang laro.',
  'referee.ask': 'Tanungin ang mga manlalaro',
  'referee.nameless': 'Isang bisita',
  'referee.asks':
    '{name} ang humihiling na magreperi: makikita niya ang bawat ranggo, at puwede niyang ihinto o pagpasyahan ang laro. Pumayag lang kung kilala mo siya.',
  'referee.waiting': '{name} ang magiging reperi kapag pumayag ang lahat.',
  'referee.present': '{name} ang reperi, at nakikita niya ang bawat ranggo.',
  'referee.hasPaused': 'Pansamantalang inihinto ng reperi ang laro.',
  'referee.you': 'Ikaw ang reperi. Huwag ipakita ang screen na ito sa mga manlalaro.',
  'referee.pause': 'Ihinto muna ang laro',
  'referee.resume': 'Ituloy ang laro',
  'referee.forfeit': 'Ipatalo ang {side}',
  'referee.final': 'Hindi na mababawi ang pasyang ito.',
  'referee.confirm': 'Ibigay ang pasya',
  'referee.paused': 'Nakahinto',

  'lobby.list': 'Ilista sa lobby',
  'lobby.listHint': 'Puwede nang sumali o manood ang sinuman sa server na ito.',
  'lobby.open': 'Mga bukas na mesa',
  'lobby.live': 'Mga kasalukuyang laro',
  'lobby.nameless': 'Bisita',
  'lobby.detail': '{players} · {pace}',
  'lobby.join': 'Sumali',
  'lobby.watch': 'Manood',

  'transfer.title': 'Magpatuloy sa ibang device',
  'transfer.hint': 'Dadalhin doon ng pribadong link ang iyong mga upuan at laro.',
  'transfer.text':
    'Buksan ang link na ito sa kabilang device. Mananatili rin dito ang mga laro mo.',
  'transfer.private':
    'Huwag ibigay sa iba: makikita ng may hawak nito ang mga piyesa mo at makapaglalaro bilang ikaw.',
  'transfer.arrived': 'Mga laro mo',
  'transfer.count': 'Hawak ng link na ito ang upuan mo sa {count} laro.',
  'transfer.accept': 'Idagdag sa device na ito',
  'transfer.damaged': 'Kulang ang link na ito, o gawa ng mas bagong Redoubt.',

  'settings.sound': 'Tunog',

  'error.bot-in-seat': 'Nasa kompyuter ang upuan mo. Bawiin mo muna.',
  'error.club-game': 'Bawal iyan sa laro ng club.',
  'error.paused': 'Pansamantalang inihinto ng reperi ang laro.',
  'error.no-referee': 'Isa lang ang reperi ng laro, at kapag puno na ang mga upuan.',
  'error.too-fast': 'Maghintay ng ilang segundo bago magsalita ulit.',
  'error.something-learned': 'Mga simpleng hakbang lang na walang ibinunyag ang puwedeng bawiin.',
  'error.nothing-to-take-back': 'Wala kang tirang mababawi.',
};
