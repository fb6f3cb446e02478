export default {
  'guide.title': 'Pag-aralan ang {game}',
  'guide.coach': 'Tagapagsanay',
  'guide.step': 'Hakbang {step} sa {steps}',
  'guide.done': 'Tapos na ang aralin',
  'guide.move': 'Ilipat ang {from} sa {to}.',
  'guide.strayed': 'Legal din iyan, pero sundan muna ang palaso: {from} sa {to}.',
  'guide.play': 'Maglaro nang totohanan',
  'guide.rules': 'Lahat ng tuntunin',
  'guide.leave': 'Umalis sa aralin',

  'guide.stratego.step':
    'Ikaw ang Pula, at panalo ka kapag nakuha ang nakatagong Watawat ng Asul. Isang puwesto ang galaw: pasulong, paatras o patagilid. I-drag ang Medyor mo, o i-tap ito at ang bagong puwesto.',
  'guide.stratego.attack':
    'Sinalubong ka ng di-kilalang piyesa. Pumunta sa puwesto nito para umatake. Ilalantad ang dalawang ranggo, at panalo ang mas mataas. Parehong tanggal ang magkapantay.',
  'guide.stratego.scout':
    'Tinalo ng Medyor mo ang Kapitan. Mahina ang Iskawt, pero nakatatakbo nang tuwid kahit gaano kalayo. Isugal ang isa para malaman ang nasa unahan.',
  'guide.stratego.bomb':
    'Bomba! Hindi ito gumagalaw, at pinupuksa ang sinumang umatake maliban sa Minero. Madalas nitong bantayan ang Watawat, kaya papuntahin doon ang Minero mo.',
  'guide.stratego.marks':
    'May tuldok ang bawat kalabang gumalaw na, kaya hindi iyon Bomba o Watawat. Ituloy ang Minero. Walang piyesang makapapasok sa mga lawa.',
  'guide.stratego.spy':
    'Iyon ang Mariskal, ang pinakamataas na ranggo. Pero ang Espiya mo, na talo sa lahat ng iba, ay tumatalo sa Mariskal kapag ito ang unang umatake. Sugod!',
  'guide.stratego.approach':
    'Wala na ang Mariskal. Tinatandaan ng pahina ang bawat ranggong nakita mo: may marka pa ang Bomba. Ilapit dito ang Minero.',
  'guide.stratego.miner': 'Minero lang ang nakaaalis ng Bomba nang buhay. Atakihin ito.',
  'guide.stratego.flag':
    'Hindi pa gumagalaw ang piyesa sa likod ng Bomba. Kahit anong piyesa ay makakukuha ng Watawat, kaya subukan mo.',
  'guide.stratego.end':
    'Nahanap mo ang Watawat. Sa totoong laro, ikaw muna ang mag-aayos ng hukbo mo, at panalo ka rin kapag wala nang tira ang kalaban. Magandang simula ang Barrage, na may walong piyesa.',

  'guide.generals.step':
    'Ikaw ang Puti. Kunin ang Watawat ng Itim, o dalhin ang sa iyo sa kabilang dulo. Isang puwesto ang galaw: pasulong, paatras o patagilid. I-drag ang Koronel mo, o i-tap ito at ang bagong puwesto.',
  'guide.generals.attack':
    'Pumunta sa puwesto ng kalaban para hamunin ito. Panalo ang mas mataas na ranggo, at parehong tanggal ang magkapantay. Arbiter lang ang nakakikita sa dalawa.',
  'guide.generals.arbiter':
    'Panalo ka, pero hindi sasabihin kung ano ang tinalo mo: alam mo lang na talo ito sa Koronel. Isulong ngayon ang 5-Star na Heneral, ang pinakamataas na opisyal.',
  'guide.generals.spy':
    'Natalo ang pinakamagaling mong opisyal! Espiya lang ang may kaya niyon, kaya minarkahan ito ng pahina. Tinatalo ng Espiya ang lahat ng opisyal, pero talo ito sa hamak na Private. Maglapit ng isa.',
  'guide.generals.private': 'May anim kang Private, at para dito sila. Hamunin ang Espiya.',
  'guide.generals.flag':
    'Huli! Tingnan ang kaliwang gilid: walang nagbabantay. Gumagalaw ang Watawat gaya ng ibang piyesa, kaya patakbuhin na ito.',
  'guide.generals.bluff':
    'Kayang kunin ng kahit anong kalaban ang Watawat mo. Pero likod lang nito ang kita ng Itim, at baka akalaing Espiya o Heneral. Tuloy lang.',
  'guide.generals.guess':
    'Puwede mong i-tap ang piyesa ng kalaban para makita kung ano ito posible, at magtala ng hula. Saka tumakbo ulit.',
  'guide.generals.run':
    'Baka nagpapatakbo rin ng Watawat ang Itim, kaya bantayan ang dalawang gilid sa totoong laro. Dalawang hakbang na lang.',
  'guide.generals.arrive':
    'Kung walang katabing kalaban, panalo ang Watawat pagdating sa dulo. Kung mayroon, dapat itong tumagal ng isa pang tira.',
  'guide.generals.end':
    'Nakalusot ang Watawat mo. Sa totoong laro, aayusin mo muna ang 21 piyesa sa tatlo mong hanay, at mag-iiwan ng anim na puwang kahit saan.',

  'guide.luzhanqi.camp':
    'Ikaw ang Pula, at panalo ka kapag nakuha ang Watawat ng Itim. Isang hakbang sa linya ang galaw. Kampo ang mga obalo, kung saan ligtas sa atake. I-drag ito papasok, o i-tap ito at ang kampo.',
  'guide.luzhanqi.rail':
    'Kumuha rin ng kampo ang Itim. Riles ang mga guhitang linya, kung saan tuwid na nakabibiyahe kahit gaano kalayo. Pumunta sa kalaban para umatake: panalo ang mas mataas, at parehong tanggal ang magkapantay.',
  'guide.luzhanqi.referee':
    'Panalo ka, pero hindi nagsasabi ng ranggo ang arbiter. Alam mo lang na mas mababa ito sa Pinuno ng Dibisyon mo. Sumulong pa sa riles.',
  'guide.luzhanqi.bomb':
    'Talo ka, kaya Pinuno ng Korps o Kumander iyon. Kasamang natatanggal ng Bomba ang anumang makaharap nito, kaya ito ang sagot sa malaking piyesa.',
  'guide.luzhanqi.engineer':
    'Kumander iyon: kapag natanggal ito, ipakikita ang Watawat. Nasa huling dalawang hanay ang mga Mina. Inhinyero lang ang nakaaalis sa mga ito nang buhay, at ito lang ang nakaliliko sa riles.',
  'guide.luzhanqi.mine':
    'Nanalo ang pinakamahinang piyesa, kaya Mina iyon. Malamang may isa pa sa harap ng Watawat. Alisin din ito.',
  'guide.luzhanqi.flag':
    'Laging nasa isa sa dalawang punong-himpilan ang Watawat. Hindi na makaaalis ang piyesang pumasok doon, kaya manigurado muna. Kunin na!',
  'guide.luzhanqi.end':
    'Nakuha mo ang Watawat. Sa totoong laro, ikaw muna ang mag-aayos: Watawat sa punong-himpilan, mga Mina sa huling dalawang hanay, at walang Bomba sa unang hanay.',

  'guide.legends.army':
    'Totoong sagupaan ito laban sa pinakamadaling kompyuter. Panalo ka kapag napuksa ang 10, 9 at 8 nito. May handa nang hukbo: i-tap ang piyesa para basahin ang kapangyarihan, saka pindutin ang Handa na.',
  'guide.legends.exchange':
    'Nailatag na ng suwerte ang lupain at mga piyesa mo. Lakas ang numero sa piyesa. Puwede kang magpalit ng dalawang pares; sa unang laro, pindutin ang “Panatilihin ang ayos na ito”.',
  'guide.legends.move':
    'Isang puwesto ang hakbang: pasulong, paatras o patagilid, pero hindi sa tubig. I-tap ang piyesa mo para basahin ang baraha at makita ang mapupuntahan nito.',
  'guide.legends.attack':
    'Pumunta sa kalaban para umatake. Panalo ang mas malakas, kasama ang dagdag ng lupain at mga kapangyarihan. Hindi gumagalaw ang Mahika (bituin), at karaniwang pinapatay nito ang umatake.',
  'guide.legends.power':
    'Gumamit ngayon ng kapangyarihan. I-tap ang piyesa: nakamarka sa board ang mga natatanging galaw, at may button ang ibang kapangyarihan. Malalantad sa kalaban ang piyesang gumamit nito.',
  'guide.legends.hunt':
    'Kaya mo nang tapusin mag-isa. Hanapin ang 10, 9 at 8 ng kalaban gamit ang mahihina mong piyesa, at ilayo ang sarili mong tatlo sa mga hindi pa gumagalaw: baka Mahika ang mga iyon.',
  'guide.legends.question':
    'Tanong sa gitna ng tira. Kapag may labanan, tinatanong ka kahit wala kang magagamit, para walang ibunyag ang tanong. Sagutin ito sa panel.',
  'guide.legends.curse':
    'Namatay ang piyesang may Sumpa ng kamatayan. Tumatalab ang sumpa sa dalawang panig hanggang mapalitan. Nasa panel ang epekto nito.',
  'guide.legends.end':
    'Isang buong sagupaan iyon. Sunod, bumuo ng sariling hukbo, o subukan ang buong labanan, na may 30 piyesa at Kastilyong kukunin.',
  'guide.legends.try': 'Subukan ang {from} sa {to}, o sarili mong tira.',
  'guide.legends.tryPower': 'Makagagamit ng {power} ang piyesa sa {from}.',
};
