import type { MenuItemConstructorOptions as Item } from 'electron';
import { menuCommands, menuKeys, type MenuCommand } from '#shared/ipc/desktop.ts';
import type { Language, Text } from '#shared/text.ts';
import { texts } from '../texts.ts';

const roles = {
  about: { en: 'About Cimaise', fr: 'À propos de Cimaise' },
  services: { en: 'Services', fr: 'Services' },
  hide: { en: 'Hide Cimaise', fr: 'Masquer Cimaise' },
  hideOthers: { en: 'Hide Others', fr: 'Masquer les autres' },
  unhide: { en: 'Show All', fr: 'Tout afficher' },
  quit: { en: 'Quit Cimaise', fr: 'Quitter Cimaise' },
  close: { en: 'Close window', fr: 'Fermer la fenêtre' },
  undo: { en: 'Undo', fr: 'Annuler' },
  redo: { en: 'Redo', fr: 'Rétablir' },
  cut: { en: 'Cut', fr: 'Couper' },
  copy: { en: 'Copy', fr: 'Copier' },
  paste: { en: 'Paste', fr: 'Coller' },
  selectAll: { en: 'Select all', fr: 'Tout sélectionner' },
  resetZoom: { en: 'Actual size', fr: 'Taille réelle' },
  zoomIn: { en: 'Zoom in', fr: 'Zoom avant' },
  zoomOut: { en: 'Zoom out', fr: 'Zoom arrière' },
  togglefullscreen: { en: 'Full screen', fr: 'Plein écran' },
  toggleDevTools: { en: 'Developer tools', fr: 'Outils de développement' },
  window: { en: 'Window', fr: 'Fenêtre' },
  minimize: { en: 'Minimise', fr: 'Placer dans le Dock' },
  zoom: { en: 'Zoom', fr: 'Réduire/agrandir' },
  help: { en: 'Help', fr: 'Aide' },
} as const satisfies Partial<Record<NonNullable<Item['role']>, Text>>;

const titles = {
  file: { en: 'File', fr: 'Fichier' },
  edit: { en: 'Edit', fr: 'Édition' },
  view: { en: 'View', fr: 'Affichage' },
  go: { en: 'Go', fr: 'Aller' },
} as const satisfies Record<string, Text>;

const destinations = {
  '/home': { en: 'Home', fr: 'Accueil' },
  '/artists': { en: 'Artists', fr: 'Artistes' },
  '/user/today': { en: 'Today', fr: 'Aujourd’hui' },
  '/user/workspace': { en: 'Workspace', fr: 'Salle de marché' },
  '/user/portfolio': { en: 'Portfolio', fr: 'Portefeuille' },
  '/user/history': { en: 'History', fr: 'Historique' },
  '/user/finance': { en: 'Finance', fr: 'Finances' },
  '/faqs': { en: 'Frequently asked questions', fr: 'Questions fréquentes' },
} as const satisfies Record<string, Text>;

export interface MenuState {
  readonly language: Language;
  readonly privacy: boolean;
  readonly signedIn: boolean;
  readonly mac: boolean;
  readonly packaged: boolean;
}

export interface MenuActions {
  run(command: MenuCommand): void;
  open(path: string): void;
  saveLogs(): void;
}

export function menuTemplate(state: MenuState, actions: MenuActions): Item[] {
  const { language, mac } = state;
  const line: Item = { type: 'separator' };
  const role = (name: keyof typeof roles): Item => ({ role: name, label: roles[name][language] });
  const only = (shown: boolean, ...items: Item[]): Item[] => (shown ? items : []);
  const menu = (name: keyof typeof titles, ...submenu: Item[]): Item => ({
    label: titles[name][language],
    submenu,
  });
  const page = (path: keyof typeof destinations): Item => ({
    label: destinations[path][language],
    enabled: state.signedIn || !path.startsWith('/user/'),
    click: () => actions.open(path),
  });
  function command(id: MenuCommand): Item {
    const keys = menuKeys(id, mac);
    return {
      id,
      label: menuCommands[id].title[language],
      // Only shown: the page listens, since it knows when the member is typing. macOS would take a bare key.
      accelerator: keys.includes('+') ? keys.replace('mod', 'CmdOrCtrl').replace('arrow', '') : undefined,
      registerAccelerator: false,
      click: () => actions.run(id),
    };
  }

  const hiding = [role('hide'), role('hideOthers'), role('unhide')];
  return [
    ...only(mac, {
      label: 'Cimaise',
      submenu: [
        role('about'),
        command('updates'),
        line,
        command('settings'),
        line,
        role('services'),
        line,
        ...hiding,
        line,
        role('quit'),
      ],
    }),
    menu(
      'file',
      { ...command('lock'), enabled: state.signedIn },
      ...(mac ? [role('close')] : [command('settings'), line, role('quit')]),
    ),
    menu(
      'edit',
      role('undo'),
      role('redo'),
      line,
      role('cut'),
      role('copy'),
      role('paste'),
      role('selectAll'),
    ),
    menu(
      'view',
      { ...command('privacy'), type: 'checkbox', checked: state.privacy },
      line,
      role('resetZoom'),
      role('zoomIn'),
      role('zoomOut'),
      line,
      role('togglefullscreen'),
      ...only(!state.packaged, line, role('toggleDevTools')),
    ),
    menu(
      'go',
      command('back'),
      command('forward'),
      line,
      command('palette'),
      line,
      ...(['/home', '/artists'] as const).map(page),
      line,
      ...(
        ['/user/today', '/user/workspace', '/user/portfolio', '/user/history', '/user/finance'] as const
      ).map(page),
    ),
    ...only(mac, { ...role('window'), submenu: [role('minimize'), role('zoom')] }),
    {
      ...role('help'),
      submenu: [
        command('shortcuts'),
        page('/faqs'),
        line,
        { id: 'saveLogs', label: texts.saveLogs[language], click: () => actions.saveLogs() },
        ...only(!mac, line, command('updates'), role('about')),
      ],
    },
  ];
}
