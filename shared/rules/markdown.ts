/** What a page may link to: the web over HTTPS, an e-mail address, or a page of the terminal. */
export function linkKind(url: string): 'outside' | 'inside' | undefined {
  if (/^(?:https:\/\/|mailto:)\S/.test(url)) return 'outside';
  return /^\/(?![/\\])/.test(url) ? 'inside' : undefined;
}

/** The name under which a page's picture is kept, however its address was spelled. */
export function pictureName(url: string): string {
  const name = url.replace(/^(?:\.\/)+/, '');
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
