import type { Text } from '#shared/text.ts';
import { french } from './french.ts';

export const faqs: Text = {
  en: `## Owning a painting together

### What is a part?

A part is one equal fraction of a painting. As a rule, each square centimetre makes 9 parts, so a canvas of 50 × 40 cm has 18,000. Your parts are a share of the whole work, not of a particular patch of it. The [glossary](/lexique) explains the other terms.

### Can I lose money?

Yes. The value of a painting can fall, past prices say nothing certain about future ones, and you can sell only when another member wants to buy. Read a work’s documents first, and commit only money that you can do without.

### Can the certificate name someone else?

Yes. When you buy, you can name a different holder for the co-ownership certificate. The parts themselves stay in your account.

### How are dividends shared?

When a dividend is declared for a painting, at most once a year, it is shared among those who hold its parts at the record date, in proportion to their parts. Parts that you have listed for sale still count. No dividend is guaranteed.

## Buying and selling

### How do the primary and secondary markets differ?

On the [primary market](/primary-market), a painting’s parts are sold for the first time, at a fixed price. When the last one is sold, or the operator closes the sale, the painting moves for good to the [secondary market](/secondary-market), where members trade with one another at their own prices.

### Who can use the secondary market?

Any member who has ever bought a part on the primary market, in any painting. Parts bought from the issuer always count as a primary purchase.

### How long is my price held while I pay?

For 10 minutes. Your reservation sets the parts aside and freezes the price, the fee and the exchange rate. If you do not pay in time, the parts go back on sale. You can have five reservations at once.

### How do I sell my parts?

Once the painting is on the secondary market, choose a number of parts and a price. The lowest asks are served first and, at the same price, the oldest. An order can be filled a little at a time, and you can cancel what remains.

### Are there fees?

The marketplace’s operator sets them. Any fee is shown before you confirm.

## Your money

### What if a painting is priced in another currency?

Your wallet is in one currency, euros or US dollars, chosen when you register. A purchase in the other one is converted once, on its total, at the marketplace’s latest reference rate. You see that rate before you confirm.

### How do I withdraw money?

Add your bank account and verify your phone number, then ask for a withdrawal and enter the code that you receive by SMS. The amount is set aside at once, and the request stays in progress until the operator approves it.

### The connection dropped while I was paying. Could I be charged twice?

No. A request is carried out once at most, even if it is sent again. When the connection is back, the terminal finds out whether it went through, and tells you.

## Your account

### Who can open an account?

You must be at least 18, accept the [terms of use](/terms) and the [privacy policy](/privacy-policy), and verify your e-mail address.

### Why is my code refused?

A six-digit code is good for five minutes, five tries and one use, and only for the operation that it was sent for. Ask for a new one, and never give it to anyone.

### What works offline?

Your portfolio, your history and your exports, as of the last sync, and the pages that you have already opened. Buying, selling and withdrawing need a connection.

### How do I disable my account?

Send the request from your profile. Once the account is disabled, its orders and reservations are cancelled. Dividends still accrue, and the operator can pay out your balance.
`,
  fr: french(`## Posséder un tableau à plusieurs

### Qu’est-ce qu’une part ?

Un tableau est divisé en fractions égales, les parts. En règle générale, un centimètre carré donne 9 parts : une toile de 50 × 40 cm en compte donc 18\u00a0000. Vos parts portent sur l’œuvre entière, et non sur un endroit précis de la toile. Le [lexique](/lexique) explique les autres termes.

### Puis-je perdre de l’argent ?

Oui. La valeur d’un tableau peut baisser, les prix passés ne préjugent pas des prix futurs, et vous ne pouvez vendre que si un autre membre souhaite acheter. Lisez d’abord les documents de l’œuvre et n’engagez que des sommes dont vous pouvez vous passer.

### Le certificat peut-il être établi au nom d’un tiers ?

Oui. Lors de l’achat, vous pouvez désigner un autre titulaire pour le certificat de copropriété. Les parts, elles, restent sur votre compte.

### Comment les dividendes sont-ils répartis ?

Lorsqu’un dividende est décidé pour un tableau, une fois par an au plus, il est réparti entre ceux qui en détiennent des parts à la date d’arrêté, au prorata de leurs parts. Celles que vous avez mises en vente comptent aussi. Aucun dividende n’est garanti.

## Acheter et vendre

### Quelle différence entre marché primaire et marché secondaire ?

Sur le [marché primaire](/primary-market), les parts d’un tableau sont vendues pour la première fois, à prix fixe. Une fois la dernière vendue, ou la vente close par l’opérateur, le tableau passe définitivement sur le [marché secondaire](/secondary-market), où les membres négocient entre eux au prix de leur choix.

### Qui a accès au marché secondaire ?

Tout membre ayant déjà acheté une part sur le marché primaire, quel que soit le tableau. Un achat auprès de l’émetteur compte toujours comme un achat primaire.

### Combien de temps mon prix est-il garanti pendant le paiement ?

Pendant 10 minutes. La réservation met les parts de côté et fige le prix, les frais et le taux de change. Faute de paiement dans ce délai, les parts sont remises en vente. Vous pouvez avoir cinq réservations à la fois.

### Comment vendre mes parts ?

Dès que le tableau est sur le marché secondaire, choisissez un nombre de parts et un prix. Les offres les moins chères sont servies d’abord et, à prix égal, les plus anciennes. Un ordre peut être exécuté en plusieurs fois, et vous pouvez en annuler le reste.

### Y a-t-il des frais ?

Ils sont fixés par l’opérateur de la place de marché, et toujours affichés avant que vous ne confirmiez.

## Votre argent

### Et si un tableau est coté dans une autre devise ?

Votre porte-monnaie est tenu dans une seule devise, l’euro ou le dollar américain, choisie à l’inscription. Un achat dans l’autre devise est converti une seule fois, sur son total, au dernier taux de référence de la place de marché. Ce taux vous est indiqué avant la confirmation.

### Comment retirer de l’argent ?

Enregistrez votre compte bancaire et vérifiez votre numéro de téléphone, puis demandez un retrait et saisissez le code reçu par SMS. La somme est aussitôt mise de côté, et la demande reste en cours jusqu’à son approbation par l’opérateur.

### La connexion a été coupée pendant mon paiement. Vais-je payer deux fois ?

Non. Une demande n’est jamais exécutée plus d’une fois, même si elle est renvoyée. Au retour de la connexion, le terminal vérifie si elle a abouti et vous en informe.

## Votre compte

### Qui peut ouvrir un compte ?

Il faut avoir au moins 18 ans, accepter les [conditions d’utilisation](/terms) et la [politique de confidentialité](/privacy-policy), puis vérifier son adresse e-mail.

### Pourquoi mon code est-il refusé ?

Un code à six chiffres est valable cinq minutes, pour cinq essais et une seule utilisation, et uniquement pour l’opération qui l’a déclenché. Demandez-en un nouveau, et ne le communiquez à personne.

### Que puis-je faire hors ligne ?

Consulter votre portefeuille et votre historique à la date de la dernière synchronisation, les exporter, et relire les pages déjà ouvertes. Les achats, les ventes et les retraits exigent une connexion.

### Comment désactiver mon compte ?

Faites-en la demande depuis votre profil. Une fois le compte désactivé, ses ordres et ses réservations sont annulés. Les dividendes continuent de vous revenir, et l’opérateur peut vous verser votre solde.
`),
};
