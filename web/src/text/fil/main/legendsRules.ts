export const legendsRules = {
  'legends.rules.goal.open':
    'Kunin ang Kastilyo ng kalaban: ipinapanalo ng alinmang piyesang umatake rito ang labanan.',
  'legends.rules.goal.skirmish':
    'Puksain o agawin ang tatlong Pinuno ng kalaban: ang 10, ang 9 at ang 8.',
  'legends.rules.goal.castle':
    'Dapat makuha ng lumulusob ang Kastilyo. Dapat puksain o agawin ng nagtatanggol ang mga Pinuno ng lumulusob: bawat 10, 9 at 8.',
  'legends.rules.goal.stuck': 'Talo rin ang manlalarong hindi na makatira.',
  'legends.rules.beginner': 'Baguhan? Kalahati lang ang mga piyesa at ang board sa sagupaan.',
  'legends.rules.skirmish': 'Mga tuntunin ng sagupaan',

  'legends.rules.armies': 'Mga hukbo',
  'legends.rules.sides':
    'Magkalaban ang Kabutihan at Kasamaan, at may tig-tatlong bansa ang bawat panig.',
  'legends.rules.army.open':
    'Pipili ka ng lihim† na hukbong may 30: isang 10, isang 9, tig-tatlo ng 8 pababa sa 2, isang 1, limang Mahika at isang Kastilyo. May mga handang hukbo.',
  'legends.rules.army.skirmish':
    'Pipili ka ng lihim† na hukbong may 15 magkakaibang piyesa: tig-isang 10, 9, 8 at 1, isa o dalawa ng 7 pababa sa 2, at dalawa o tatlong Mahika. Isa lang ang puwedeng may Tudla o Pangitain. May handang hukbo.',
  'legends.rules.army.castle':
    'Pipili ka ng lihim† na hukbo: isang 10, isang 9, tig-tatlo ng 8 pababa sa 2, isang 1 at limang Mahika. Magdaragdag ng Kastilyo ang nagtatanggol.',
  'legends.rules.deal':
    'Suwerte ang maglalatag ng lupain at magpupuwesto ng mga piyesa sa iyong kalahati. Puwede kang magpalit ng hanggang dalawang pares.',
  'legends.rules.key.value':
    'Ang numero ang batayang halaga ng piyesa, ang sagisag ang lahi, at ang gilid ang bansa. I-tap ito para sa baraha.',
  'legends.rules.key.change': 'Sinasabi ng tsapa kung gaano ito lumakas o humina sa ngayon.',
  'legends.rules.key.magic':
    'Walang halaga at hindi umaatake ang Mahika. Naghihintay itong atakihin.',
  'legends.rules.key.exposed': 'Ang mata ay tanda na nakita na ng kalaban ang piyesang ito.',
  'legends.rules.key.hidden':
    'Likod lang ng mga piyesa ng kalaban ang kita mo, hanggang mailantad ang mga ito.',
  'legends.rules.key.moved': 'Ang tuldok ay tanda na gumalaw na ang nakatagong piyesa.',

  'legends.rules.ground': 'Ang lupain',
  'legends.rules.terrain':
    'Walang piyesang tumatayo sa tubig, at pampang ang lupang katabi ng tubig. Mahalaga lang ang ibang lupain kung sinasabi ng baraha. Nasa ibabang mga sulok ng puwesto ang tanda nito.',

  'legends.rules.turn': 'Ang tira mo',
  'legends.rules.step':
    'Ihakbang ang isang piyesa pasulong, paatras o patagilid, o gumamit ng isang Aksiyon sa baraha nito. Bawal pumasa. Atake ang pagpunta sa puwesto ng kalaban. I-tap ang piyesa, at mamarkahan ng board ang mapupuntahan nito.',
  'legends.rules.abilities':
    'Libre ang Kakayahan: gumamit ng kahit ilan bago gumalaw.† May button sa ilalim ng tanong ang mga kapangyarihang higit sa galaw ang kailangan. Sa baraha, kasama ang pahilis sa “katabi”.',

  'legends.rules.fight':
    'Lantad ang dalawang piyesa sa labanan. Panalo ang mas malakas, at parehong mamamatay ang magkapantay. Ang lakas ay ang batayang halaga at ang idinaragdag ng puwesto ng dumedepensa, ng sumpa at ng mga kakayahan. Namamatay ang piyesang bumaba sa 0 ang lakas.',
  'legends.rules.window':
    'Bago mapagpasyahan ang labanan, puwede itong baguhin ng mga katabing piyesa gamit ang mga kakayahan. Unang tinatanong ang umaatake,† at salitan ang mga manlalaro hanggang parehong pumasa.',
  'legends.rules.magic':
    'Laging namamatay ang Mahika kapag inatake, at inilalabas ang Orasyon nito, na karaniwang pumapatay rin sa umatake. Ligtas dito ang piyesang may Pawi.',

  'legends.rules.curses': 'Mga sumpa ng kamatayan',
  'legends.rules.curse':
    'Hindi napupunta sa libingan ang piyesang may Sumpa ng kamatayan kapag namatay. Ito ang nagiging aktibong sumpa, na tumatalab sa dalawang panig hanggang mapalitan ng susunod. Parehong sa libingan ang dalawang sabay namatay.',

  'legends.rules.knowing':
    'Nalalantad ang piyesa kapag lumaban, gumamit ng Aksiyon o Kakayahan, o namatay; walang inilalantad ang simpleng hakbang. Sa totoong mesa, itinatalikod ito ulit.† Tinatandaan ito ng pahina para sa iyo, maliban kung buksan mo ang larong memorya sa mga setting. Bukas sa dalawang manlalaro ang mga libingan.',

  'legends.rules.fine': 'Mga detalye',
  'legends.rules.repetition':
    'Ang piyesang pumunta sa isang puwesto at bumalik sa huli mong dalawang tira ay hindi puwedeng pumunta ulit doon ngayon.†',
  'legends.rules.order':
    'Nauuna ang mga kapangyarihan sa lakas, sa ganitong ayos: Sanib, Hula, Hikayat, Mamamaslang, Panangga.† Natatapos muna ang orasyon o aksiyon bago magpalit ang sumpa.† Sa Tudla at Kubkob lang ligtas ang Kastilyo.†',
  'legends.rules.noLimit': 'kahit ilang',
  'legends.rules.limits':
    'Puwedeng tumagal ang labanan nang {turns} tira sa kabuuan, at {quiet} sunod na tira na walang nalalagas.†',
  'legends.rules.limit.open': 'Pagkaraan niyon, tabla ito.',
  'legends.rules.limit.skirmish':
    'Pagkaraan niyon, panalo ang mas mataas ang kabuuang batayang halaga sa board. Kapag patas, panalo ang nagtatanggol, na sa iisang sagupaan ay ang pangalawang tumira.†',
  'legends.rules.limit.castle': 'Pagkaraan niyon, panalo ang nagtatanggol.',

  'legends.rules.roster': 'Lahat ng piyesa',
  'legends.rules.browse': 'Tingnan ang lahat ng {count} baraha',
  'legends.rules.campaign':
    'Puwedeng pagdugtungin ang mga sagupaan at labanan sa kastilyo bilang digmaan sa mapa.',
  'legends.rules.toCampaign': 'Ang kampanya',
  'legends.rules.credits':
    'Inilathala ng Avalon Hill (Hasbro) ang Stratego Legends: The Shattered Lands noong 1999. Pag-aari ng mga may-ari ang mga pangalan ng laro at mga piyesa nito, at hindi nila itinataguyod o ineendorso ang Redoubt. Amin ang mga sagisag, ang pananalita ng mga baraha at maraming pangalan ng kapangyarihan. Galing ang mga datos sa aklat ng tuntunin at sa sipi ni Jacob Hilton ng mga talaan ng piyesa. Galing sa kampanyang idinisenyo ni Logram ang mga sagupaan at labanan sa kastilyo.',
};
