export const offerFailures = {
  offer_unknown: {
    status: 404,
    en: 'There is no such offer for a painting of yours.',
    fr: 'Aucun de vos tableaux ne fait l’objet de cette offre.',
  },
  vote_closed: {
    status: 409,
    en: 'The vote on this offer is closed.',
    fr: 'Le vote sur cette offre est clos.',
  },
  offer_withdrawn: { status: 409, en: 'This offer was withdrawn.', fr: 'Cette offre a été retirée.' },
  already_voted: {
    status: 409,
    en: 'You have already voted on this offer, and a vote is final.',
    fr: 'Vous avez déjà voté sur cette offre, et un vote est définitif.',
  },
  buyer_cannot_vote: {
    status: 403,
    en: 'You made this offer, so your parts do not count in its vote.',
    fr: 'Vous êtes l’auteur de cette offre\u00a0: vos parts ne comptent pas dans le vote.',
  },
  not_a_voter: {
    status: 403,
    en: 'Only those who held parts when the offer was opened can vote on it.',
    fr: 'Seuls ceux qui détenaient des parts à l’ouverture de l’offre peuvent voter.',
  },
};
