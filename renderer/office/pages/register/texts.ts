export const texts = {
  title: { en: 'Register', fr: 'Registre' },
  lead: {
    en: 'A signed record of who holds each painting, which members’ terminals check. It is sealed daily by itself.',
    fr: 'Le relevé signé des détenteurs de chaque tableau, que vérifient les terminaux des membres. Il est scellé chaque jour.',
  },
  unnamed: {
    en: 'Members’ statements lack your legal name or address. An administrator gives them in Settings.',
    fr: 'Il manque aux relevés des membres votre raison sociale ou votre siège. Un administrateur les indique dans les réglages.',
  },
  entries: { en: 'Entries in the log', fr: 'Inscriptions' },
  unsealed: { en: 'Paintings awaiting a seal', fr: 'Tableaux en attente de scellé' },
  fingerprint: { en: 'The key’s fingerprint', fr: 'Empreinte de la clé' },
  publish: {
    en: 'Publish it in your terms or on your website, so that anybody can compare it with a member’s evidence.',
    fr: 'Publiez-la dans vos conditions ou sur votre site, pour que chacun puisse la comparer aux preuves d’un membre.',
  },
  none: { en: 'Nothing has been sealed yet', fr: 'Rien n’a encore été scellé' },
  latest: { en: 'Latest seals', fr: 'Derniers scellés' },
  painting: { en: 'Painting', fr: 'Tableau' },
  number: { en: 'Seal', fr: 'Scellé' },
  asOf: { en: 'As of', fr: 'Arrêté le' },
  occasion: { en: 'Made for', fr: 'Motif' },
};
