/** Every page of the window, by who sees it. `:id` stands for a painting's or an artist's. */
export const windowRoutes = {
  visitor:
    `/ /home /artists /artists/details/:id /primary-market /secondary-market /secondary-market/details/:id /gallery
    /about /presentation /collaborators /partners /press /faqs /board /lexique
    /terms /privacy-policy /cookies /devigulation /coverage
    /verify-certificate /settings
    /connexion /login /register /forgot /email-confirm /reset-password/:token`.split(/\s+/),
  unverified: ['/verify-email'],
  member:
    `/user/today /user/workspace /user/chart/:id /user/portfolio /user/market /user/market/primary-market /buy /user/history
    /user/statement /user/register /user/parts /user/returns /user/finance /user/set-aside /user/gifts /user/notices /user/offers /user/profile /user/edit /user/security /user/withdraw /change-password`.split(
      /\s+/,
    ),
};
