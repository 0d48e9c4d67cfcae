import type { Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import type { Member } from '../accounts/members.ts';
import type { Device } from '../accounts/sessions.ts';

const subject = {
  en: 'A new device logged in to your {marketplace} account',
  fr: 'Un nouvel appareil s’est connecté à votre compte {marketplace}',
};

const body = {
  en: 'A new device has just logged in to your {marketplace} account.\n\nThe name that it gave: {name}\nNetwork address: {address}\nTime: {time} UTC\n\nIf this was not you, change your password now. The Security page lists your devices, and can log them out.',
  fr: 'Un nouvel appareil vient de se connecter à votre compte {marketplace}.\n\nNom qu’il a donné\u00a0: {name}\nAdresse réseau\u00a0: {address}\nHeure\u00a0: {time} UTC\n\nSi ce n’était pas vous, changez votre mot de passe dès maintenant. La page Sécurité liste vos appareils et permet de les déconnecter.',
};

const unnamed = { en: 'none', fr: 'aucun' };

export function mailNewDevice(tx: Transaction, member: Member, device: Device): Promise<void> {
  const time = new Date(tx.clock.now()).toISOString().slice(0, 16).replace('T', ' ');
  const params = { name: device.device_name ?? unnamed[member.language], address: device.address, time };
  return enqueue(tx, member.language, { channel: 'email', to: member.email, subject, body, params });
}
