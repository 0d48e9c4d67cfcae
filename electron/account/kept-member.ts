import { z } from 'zod';
import { profile } from '#shared/contract/accounts.ts';
import { tolerant } from '#shared/contract/growth.ts';
import { attempt } from '../background.ts';
import { NOBODY, personal, personalPart, type Personal } from '../settings/personal.ts';
import type { State } from '../state.ts';
import { parseJson } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

export const PROFILE_FILE = 'profile.json';
export const PREFERENCES_FILE = 'preferences.json';

/** `locked` is beside the profile, without which no sign-in resumes: neither a restart nor deleting a file unlocks. */
const keptProfile = tolerant(z.object({ member: profile, locked: z.boolean().optional() }));

export async function loadProfile(vault: Vault): Promise<z.output<typeof keptProfile> | undefined> {
  return parseJson(keptProfile, await vault.read(PROFILE_FILE));
}

export async function loadPersonal(vault: Vault): Promise<Personal> {
  return parseJson(personal, await vault.read(PREFERENCES_FILE)) ?? NOBODY;
}

/** Saves the member's profile, lock and preferences at each change. Returns the function that stops it. */
export function keepMember(state: State, vault: Vault): () => void {
  const saved = new Map<string, string>();
  function save(file: string, content: unknown): void {
    const text = JSON.stringify(content);
    if (saved.get(file) === text) return;
    saved.set(file, text);
    void attempt('Remembering the member', vault.save(file, text));
  }
  function follow(): void {
    const { member, lock, preferences } = state.own;
    if (!member) return;
    save(PROFILE_FILE, keptProfile.encode({ member, locked: lock !== null }));
    save(PREFERENCES_FILE, personalPart(preferences));
  }
  state.on('state', follow);
  return () => void state.off('state', follow);
}
