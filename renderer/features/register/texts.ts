import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    title: 'Ownership register',
    lead: 'What the marketplace has signed about who holds each work. It does not prove that a painting or the cash exists.',
    check: 'Check now',
    open: 'See the register',
    saved: 'Saved to {{file}}.',
    fingerprint: 'Fingerprint of the key first seen',
    registeredAs: 'Your parts are registered under',
    years: 'Year-end statements kept',
    line: {
      unchecked: 'The register has not been checked yet.',
      none: 'This marketplace keeps no register, so nothing here can be checked.',
      today: 'Register checked today:',
      on: 'Register checked on {{date}}:',
      noParts: 'you hold nothing in it.',
      unsealed: 'none of your works has been sealed yet.',
      complete: '{{count}} works add up, and your parts are in it.',
      complete_one: '{{count}} work adds up, and your parts are in it.',
      addUp: '{{count}} works add up.',
      addUp_one: '{{count}} work adds up.',
      awaiting: '{{parts}} of your parts await the next seal.',
      awaiting_one: '{{parts}} of your parts awaits the next seal.',
      overdue: 'The seals of {{count}} works are overdue.',
      overdue_one: 'The seal of {{count}} work is overdue.',
    },
    troubles: {
      withdrawn: 'The marketplace no longer publishes its register. Your earlier proofs are kept.',
      refused: 'The register could not be checked: the marketplace did not answer every question.',
      unproved:
        'The register could not be checked: the marketplace’s answers do not match what its key signed.',
      went_back: 'The marketplace shows an older state than one that it has already signed for you.',
      books_differ: 'What the marketplace signs differs from your own books.',
      shown_differs:
        'A work’s page shows a title deed, insurance or exit terms that are not in the register.',
    },
    contradictions: 'The marketplace has contradicted itself',
    foundAt: 'Found on {{time}}.',
    savePair: 'Save the two signed pieces',
    whatToDo:
      'Each finding rests on two signed pieces, which stay on this computer whatever the marketplace says later. Save them, and ask the operator to explain before you pay in more. They may name you and your holdings.',
    alarms: {
      wrong_total: '“{{work}}” has {{total}} parts, but its holders add up to {{sum}} in the register.',
      missing_line:
        'Your line is missing from the register of “{{work}}”, where your parts should number {{owned}}.',
      wrong_line:
        'Your line in the register of “{{work}}” says {{sealed}}, where your parts should number {{owned}}.',
      two_histories: 'The register’s past has been changed since this terminal last saw it.',
      log_cut: 'The register has been cut short: its entries went from {{was}} to {{now}}.',
      two_entries: 'The register has two different entries under one number for “{{work}}”.',
      two_statements:
        'Your history has been changed: two statements of the same operations give you other parts or cash.',
      two_logs: 'The marketplace has kept two registers at the same time.',
      other_key:
        'The register is now signed with another key than the one first seen. The operator may have changed, or somebody may be posing as it.',
      compared: 'You and another member have been shown different histories of the register.',
      swapped: {
        title_deed: 'The title deed of “{{work}}” has been swapped, with no new entry in the register.',
        insurance: 'The insurance of “{{work}}” has been swapped, with no new entry in the register.',
        retraction:
          'The account of why a document of “{{work}}” was withdrawn has been swapped, with no new entry in the register.',
        terms: 'The exit terms of “{{work}}” have been swapped, with no new entry in the register.',
        vote: 'The result of a vote on “{{work}}” has been swapped, with no new entry in the register.',
      },
    },
    restore: {
      line: 'The marketplace has started a new register, as it does after a restore. See what that changed for you.',
      title: 'New register, seen on {{time}}',
      declared: 'The marketplace was restored from a backup, and its new register says so.',
      undeclared:
        'The marketplace has started a new register, which does not name the old one. Ask the operator why.',
      unchanged: 'Your parts and cash are unchanged.',
      changed:
        'This is what differs between your last statement before it and your first after it. Both are kept: show them to the operator if you have lost anything.',
      parts: 'Parts of “{{work}}”',
      read: 'Mark as read',
    },
    works: {
      title: 'Found in order on {{time}}',
      work: 'Work',
      held: 'You hold',
      line: 'Your sealed line',
      sealedAt: 'Last seal',
      never: 'None yet',
      state: 'State',
      sealed: 'In the register',
      awaiting: 'Awaiting the next seal',
      overdue: 'Seal overdue',
    },
    compare: {
      title: 'Compare with another member',
      why: 'A checkpoint sums up the register that you were shown, and says nothing about you. Exchange yours with another member to see that you were shown the same.',
      save: 'Save my checkpoint',
      open: 'Open another member’s',
      same: 'You were both shown the same history.',
      contradicts: 'The two do not agree. The finding is at the top of this page.',
      other_log:
        'That checkpoint is of another register, which is normal only after a restore. Both check again, then exchange checkpoints both ways.',
    },
  },
  fr: {
    title: 'Registre de propriété',
    lead: 'Ce que la place de marché a signé sur les détenteurs de chaque œuvre. Cela ne prouve pas que le tableau ou l’argent existe.',
    check: 'Vérifier maintenant',
    open: 'Voir le registre',
    saved: 'Enregistré dans {{file}}.',
    fingerprint: 'Empreinte de la première clé vue',
    registeredAs: 'Vos parts sont inscrites sous',
    years: 'Relevés de fin d’année conservés',
    line: {
      unchecked: 'Le registre n’a pas encore été vérifié.',
      none: 'Cette place de marché ne tient pas de registre\u00a0: rien ne peut être vérifié.',
      today: 'Registre vérifié aujourd’hui\u00a0:',
      on: 'Registre vérifié le {{date}}\u00a0:',
      noParts: 'vous n’y détenez rien.',
      unsealed: 'aucune de vos œuvres n’a encore été scellée.',
      complete: 'le compte est juste pour {{count}} œuvres, et vos parts y figurent.',
      complete_one: 'le compte est juste pour {{count}} œuvre, et vos parts y figurent.',
      addUp: 'le compte est juste pour {{count}} œuvres.',
      addUp_one: 'le compte est juste pour {{count}} œuvre.',
      awaiting: '{{parts}} de vos parts attendent le prochain scellé.',
      awaiting_one: '{{parts}} de vos parts attend le prochain scellé.',
      overdue: 'Le scellé de {{count}} œuvres est en retard.',
      overdue_one: 'Le scellé de {{count}} œuvre est en retard.',
    },
    troubles: {
      withdrawn: 'La place de marché ne publie plus son registre. Vos preuves antérieures sont conservées.',
      refused:
        'Le registre n’a pas pu être vérifié\u00a0: la place de marché n’a pas répondu à toutes les demandes.',
      unproved:
        'Le registre n’a pas pu être vérifié\u00a0: les réponses de la place de marché ne correspondent pas à ce que sa clé a signé.',
      went_back: 'La place de marché présente un état plus ancien que celui qu’elle a déjà signé pour vous.',
      books_differ: 'Ce que signe la place de marché diffère de vos propres comptes.',
      shown_differs:
        'La page d’une œuvre présente un titre, une assurance ou des conditions de sortie absents du registre.',
    },
    contradictions: 'La place de marché s’est contredite',
    foundAt: 'Constaté le {{time}}.',
    savePair: 'Enregistrer les deux pièces signées',
    whatToDo:
      'Chaque constat repose sur deux pièces signées, qui restent sur cet ordinateur quoi que dise ensuite la place de marché. Enregistrez-les, et demandez des explications à l’exploitant avant tout nouveau versement. Elles peuvent citer votre nom et vos avoirs.',
    alarms: {
      wrong_total:
        '«\u00a0{{work}}\u00a0» compte {{total}} parts, mais ses détenteurs en totalisent {{sum}} dans le registre.',
      missing_line:
        'Votre ligne manque dans le registre de «\u00a0{{work}}\u00a0», où vos parts devraient être au nombre de {{owned}}.',
      wrong_line:
        'Votre ligne dans le registre de «\u00a0{{work}}\u00a0» indique {{sealed}}, alors que vos parts devraient être au nombre de {{owned}}.',
      two_histories: 'Le passé du registre a été modifié depuis que ce terminal l’a vu.',
      log_cut: 'Le registre a été tronqué\u00a0: ses inscriptions sont passées de {{was}} à {{now}}.',
      two_entries:
        'Le registre porte deux inscriptions différentes sous un même numéro pour «\u00a0{{work}}\u00a0».',
      two_statements:
        'Votre historique a été modifié\u00a0: deux relevés des mêmes opérations vous donnent d’autres parts ou un autre solde.',
      two_logs: 'La place de marché a tenu deux registres en même temps.',
      other_key:
        'Le registre est désormais signé avec une autre clé que la première vue. L’exploitant a peut-être changé, ou quelqu’un se fait passer pour lui.',
      compared: 'Un autre membre et vous avez reçu des historiques différents du registre.',
      swapped: {
        title_deed:
          'Le titre de propriété de «\u00a0{{work}}\u00a0» a été remplacé, sans nouvelle inscription au registre.',
        insurance:
          'L’assurance de «\u00a0{{work}}\u00a0» a été remplacée, sans nouvelle inscription au registre.',
        retraction:
          'La mention du retrait d’une pièce de «\u00a0{{work}}\u00a0» a été remplacée, sans nouvelle inscription au registre.',
        terms:
          'Les conditions de sortie de «\u00a0{{work}}\u00a0» ont été remplacées, sans nouvelle inscription au registre.',
        vote: 'Le résultat d’un vote sur «\u00a0{{work}}\u00a0» a été remplacé, sans nouvelle inscription au registre.',
      },
    },
    restore: {
      line: 'La place de marché a ouvert un nouveau registre, comme après une restauration. Voyez ce que cela change pour vous.',
      title: 'Nouveau registre, vu le {{time}}',
      declared:
        'La place de marché a été restaurée depuis une sauvegarde, et son nouveau registre le déclare.',
      undeclared:
        'La place de marché a ouvert un nouveau registre, qui ne cite pas l’ancien. Demandez pourquoi à l’exploitant.',
      unchanged: 'Vos parts et votre solde sont inchangés.',
      changed:
        'Voici ce qui diffère entre votre dernier relevé d’avant et le premier d’après. Tous deux sont conservés\u00a0: présentez-les à l’exploitant si vous avez perdu quelque chose.',
      parts: 'Parts de «\u00a0{{work}}\u00a0»',
      read: 'Marquer comme lu',
    },
    works: {
      title: 'Trouvées en ordre le {{time}}',
      work: 'Œuvre',
      held: 'Vous détenez',
      line: 'Votre ligne scellée',
      sealedAt: 'Dernier scellé',
      never: 'Aucun encore',
      state: 'État',
      sealed: 'Au registre',
      awaiting: 'En attente du prochain scellé',
      overdue: 'Scellé en retard',
    },
    compare: {
      title: 'Comparer avec un autre membre',
      why: 'Un point de contrôle résume le registre qui vous a été présenté, et ne dit rien de vous. Échangez le vôtre avec un autre membre pour voir si vous avez reçu le même.',
      save: 'Enregistrer mon point de contrôle',
      open: 'Ouvrir celui d’un autre membre',
      same: 'Vous avez reçu tous deux le même historique.',
      contradicts: 'Les deux ne concordent pas. Le constat figure en haut de cette page.',
      other_log:
        'Ce point de contrôle vient d’un autre registre, ce qui n’est normal qu’après une restauration. Vérifiez de nouveau tous les deux, puis échangez vos points de contrôle dans les deux sens.',
    },
  },
});
