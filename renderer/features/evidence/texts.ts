import { defineTexts } from '#renderer/lib/feature.ts';

export const texts = defineTexts({
  en: {
    save: 'Save my evidence',
    holds:
      'One archive holds your signed statement, your certificates, the proofs, each work’s title deed and dossier, and your history. Anybody can verify it, even if the marketplace is gone.',
    personal:
      'It is personal: whoever opens it sees your name, your e-mail address, your parts, your cash and your whole history.',
    protect: 'Protect it with a passphrase',
    protectHint:
      'Tell your heirs where the passphrase is. Keep the verifier beside the archive, since the copy inside is encrypted too.',
    saveArchive: 'Save the archive',
    saved: 'Evidence saved to {{file}}',
    leftOut: 'Files left out, because this computer lacks them or the archive is full: {{number, number}}.',
    behind:
      'Its signed statement does not match your latest books. Save it again after the next check of the register.',
    source: 'Evidence archive',
    choose: 'Choose an archive',
    hint: 'What “Save my evidence” saved, up to {{megabytes}} MB, or two signed pieces that contradict each other.',
    verifierHint:
      'For somebody without Cimaise, one web page does the same from their disk, with no network.',
    saveVerifier: 'Save the verifier',
    verifierSaved: 'Verifier saved to {{file}}',
    open: 'Open the archive',
    knownKey: 'This is the key that this terminal knows for its marketplace.',
    otherKey:
      'This is not the key that this terminal knows for its marketplace: the file comes from another one, or is forged.',
  },
  fr: {
    save: 'Enregistrer mes preuves',
    holds:
      'Une seule archive réunit votre relevé signé, vos certificats, les preuves, l’acte de propriété et le dossier de chaque œuvre, et votre historique. Chacun peut la vérifier, même si la place de marché a disparu.',
    personal:
      'Elle est personnelle\u00a0: quiconque l’ouvre voit votre nom, votre adresse e-mail, vos parts, vos espèces et tout votre historique.',
    protect: 'La protéger par une phrase secrète',
    protectHint:
      'Dites à vos héritiers où trouver la phrase secrète. Gardez le vérificateur à côté de l’archive, car l’exemplaire inclus est chiffré lui aussi.',
    saveArchive: 'Enregistrer l’archive',
    saved: 'Preuves enregistrées dans {{file}}',
    leftOut:
      'Fichiers omis, parce que cet ordinateur ne les a pas ou que l’archive est pleine\u00a0: {{number, number}}.',
    behind:
      'Son relevé signé ne correspond pas au dernier état de vos comptes. Enregistrez-la de nouveau après le prochain contrôle du registre.',
    source: 'Archive de preuves',
    choose: 'Choisir une archive',
    hint: 'Le fichier issu de «\u00a0Enregistrer mes preuves\u00a0», jusqu’à {{megabytes}}\u00a0Mo, ou deux pièces signées qui se contredisent.',
    verifierHint:
      'Pour qui n’a pas Cimaise, une simple page web en fait autant depuis son disque, sans réseau.',
    saveVerifier: 'Enregistrer le vérificateur',
    verifierSaved: 'Vérificateur enregistré dans {{file}}',
    open: 'Ouvrir l’archive',
    knownKey: 'C’est bien la clé que ce terminal connaît pour sa place de marché.',
    otherKey:
      'Ce n’est pas la clé que ce terminal connaît pour sa place de marché\u00a0: le fichier vient d’une autre, ou c’est un faux.',
  },
});
