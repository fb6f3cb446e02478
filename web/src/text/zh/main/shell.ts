export const shell = {
  'app.name': 'Redoubt',
  'app.pageTitle': '{page} · Redoubt',

  'common.space': '',
  'common.comma': '，',
  'common.close': '关闭',
  'common.copy': '复制',
  'common.copied': '已复制',
  'common.cancel': '取消',
  'common.loading': '载入中…',
  'common.retry': '重试',
  'common.home': '返回首页',

  'nav.about': '关于',
  'nav.settings': '设置',

  'language.title': '语言',
  'language.choose': '选择语言',
  'language.machineMade': '中文和菲律宾语文本由机器翻译，可能有误。如与英文不一致，以英文为准。',

  'missing.title': '没有这个页面',
  'crash.title': '页面出错了',
  'crash.text': '你的对局安全地保存在服务器上。重新载入页面应该就能恢复。',
  'storage.newer':
    '更新版本的 Redoubt 在此浏览器中保存了“{name}”。它将保持原样，对它的修改不会保存。',

  'settings.title': '设置',
  'settings.scope': '这些设置只对此浏览器有效，不影响对手。',
  'settings.theme': '主题',
  'settings.theme.system': '跟随系统',
  'settings.theme.light': '浅色',
  'settings.theme.dark': '深色',
  'settings.numbering': '西洋陆军棋的军阶编号',
  'settings.numbering.10-high': '元帅为 10',
  'settings.numbering.1-high': '元帅为 1',
  'settings.pieceNames': '军棋的棋面',
  'settings.pieceNames.english': '图案',
  'settings.pieceNames.simplified': '简体',
  'settings.pieceNames.traditional': '繁體',
  'settings.memoryMode': '记忆模式',
  'settings.memoryMode.hint': '如同实体棋：敌方棋子不显示是否走动过，也不显示你之前见过的军阶。',

  'about.title': '关于 Redoubt',
  'about.what':
    'Redoubt 为军阶保密的战棋担任裁判。只有服务器知道每枚棋子。你的浏览器和与你对弈的电脑，都只会得知桌边玩家能够知道的信息。',
  'about.privacy.title': '你的对局',
  'about.privacy':
    '这里没有账号。此浏览器为你的每个座位保存一把密钥，清除网站数据就等于放弃这些座位。本站不从其他网站载入任何内容，也不向其发送任何内容。',
  'about.names.title': '名称与致谢',
  'about.names':
    'Stratego、Stratego Legends、Game of the Generals 及其他游戏名称归各自的权利人所有。Redoubt 并非由他们制作或认可，也未使用他们的美术或文字。',
  'about.designers':
    'L’Attaque 由 Hermance Edan 设计，将军棋由 Sofronio H. Pasola Jr. 设计。军棋是民间传统游戏。',
  'about.reconstructions': '公开规则不完整之处由我们自行补全，这些玩法标有“我们复原的规则”。',
  'about.licence': 'Redoubt 是采用 MIT 许可证的自由软件。页面使用 Preact 构建，其许可证相同。',
  'about.footer': '游戏名称归各自的权利人所有。',
};
