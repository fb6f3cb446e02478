export const campaignRules = {
  'campaign.rules': 'Mga tuntunin ng kampanya',
  'campaign.rules.battles': 'Paano nilalaro ang labanan sa Stratego Legends',
  'campaign.rules.goal.title': 'Ang layunin',
  'campaign.rules.goal':
    'Nagsisimula ang Kabutihan at Kasamaan sa kani-kanilang panig ng mapa. Panalo ka kapag hawak mo ang {castles} kastilyo, at hindi bababa sa {taken} nito ang naagaw sa kalaban. Asahan ang ilang dosenang labanan; nase-save ang lahat habang naglalaro.',
  'campaign.rules.turns.title': 'Salitan',
  'campaign.rules.turns':
    'Kara-krus ang pipili ng unang lulusob, na dapat lumusob sa teritoryo ng kalabang katabi ng kanya, tawid sa hangganan o itim na tulay. Kung manalo ang lumusob, kanya na iyon. Kabilang panig naman ang lulusob, sinuman ang nanalo. Panibago at palihim na binubuo ang mga hukbo sa bawat labanan.',
  'campaign.rules.skirmish.title': 'Mga sagupaan',
  'campaign.rules.skirmish':
    'Ang teritoryong walang kastilyo ay pinaglalabanan sa dalawang tile na may tig-15 piyesa: tig-isang 10, 9, 8 at 1, isa o dalawa ng bawat ibang halaga, at dalawa o tatlong Mahika. Bawal maulit ang piyesa, at isa lang ang puwedeng may Tudla o Pangitain. Ang 10, 9 at 8 ang iyong mga Pinuno: talo ka kapag nawala ang tatlo.',
  'campaign.rules.castle.title': 'Mga labanan sa kastilyo',
  'campaign.rules.castle':
    'Buong hukbong walang Kastilyo ang dala ng lumulusob, at dapat niyang makuha ang sa nagtatanggol bago mawala ang 10, ang 9 at ang tatlong 8. Sa sariling kastilyo, gagamitin ng nagtatanggol ang Kastilyong iyon at hindi bababa sa pitong piyesa ng mga lahi nito, na may isang Pinuno. Sa naagaw na kastilyo, gagamit siya ng sariling Kastilyong hawak pa niya.',
  'campaign.rules.circles.title': 'Mga bilog ng lupain',
  'campaign.rules.circles':
    'Kapag may bilog ang teritoryo, magsasabi ng isang lupain ang nagtatanggol bago makita ang mga tile. Sa labanang iyon, ituturing na lupain ng bilog ang bawat puwesto nito.',
  'campaign.rules.bans.title': 'Mga pagbabawal',
  'campaign.rules.bans':
    'Habang hawak ng kalaban ang isa sa sarili mong kastilyo, bawal kang gumamit ng piyesa ng mga lahi nito. Habang hawak nila ang lahat ng kastilyo ng isa mong bansa, bawal ang anuman sa bansang iyon. Agad naaalis ang bawal kapag nabawi ang kastilyo.',
  'campaign.rules.collections.title': 'Mga kulang na set',
  'campaign.rules.collections':
    'Puwedeng ipalit ang alinmang Kastilyo mo sa wala ka. Kung kulang ka sa mga lahi ng isang kastilyo, ilabas ang lahat ng kaya mo. Kung hindi ka talaga makabuo ng legal na hukbo, hihiram ka ng pinakakaunting piyesang sapat, at sasabihin sa kalaban kung ilan.',
  'campaign.rules.ours.title': 'Kanino ang mga tuntuning ito',
  'campaign.rules.ours':
    'Si Logram ang nagdisenyo ng kampanya at naglathala nito sa fan site na Thunder Point. Nawala ang orihinal na mapa, kaya amin ang kasamang mapa. Amin din ang paghiram, ang pagtatanggol sa naagaw na kastilyo, at ang unang tira ng lumulusob. Pag-aari ng mga may-ari nito ang Stratego Legends.',
};
