export const LINK_SCHEME = 'cimaise';
export const RESET_TOKEN_LENGTH = 48;

const pastedToken = new RegExp(`(?:^|reset-password/)([\\da-f]{${RESET_TOKEN_LENGTH}})`);

export function resetPath(token: string): string {
  return `/reset-password/${token}`;
}

export function resetLink(token: string): string {
  return `${LINK_SCHEME}:/${resetPath(token)}`;
}

/** The token in what a member pasted: itself, its link or the whole mail, even if the lines were wrapped. */
export function findResetToken(pasted: string): string | undefined {
  return pastedToken.exec(pasted.replaceAll(/\s/g, '').toLowerCase())?.[1];
}

/** The window's path for a `cimaise://` link. Anyone can write one, so only known pages are let through. */
export function pathOfLink(link: string): string | undefined {
  const token = /^cimaise:\/\/reset-password\/(\w{1,100})\/?$/i.exec(link)?.[1];
  return token && resetPath(token);
}
