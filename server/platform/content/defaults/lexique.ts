import type { Text } from '#shared/text.ts';
import { french } from './french.ts';

export const lexique: Text = {
  en: `## Account currency

The currency of your wallet, euros or US dollars, chosen when you register.

## Ask

An offer to sell a number of parts at a stated price or higher.

## Average cost

What the parts that you hold cost you, divided by their number.

## Bid

An offer to buy a number of parts at a stated price or lower. Its money is set aside until it is filled or cancelled.

## Certificate of authenticity

A document that attributes a work to its artist.

## Co-ownership certificate

The document that records a purchase of parts and names their title holder.

## Dividend

Income from a painting, shared among its holders in proportion to their parts.

## IBAN

The international number of a bank account, to which your withdrawals are paid.

## Issuer

The party that first offers a painting’s parts, and holds those not yet sold.

## Liquidity

How easily parts can be sold without lowering their price. It can be very low for art.

## Listing currency

The currency in which a painting’s parts are priced and traded.

## Operator

The company that runs the marketplace, sets its fees and approves withdrawals.

## Order book

A painting’s open bids and asks, ranked by price and then by age. A trade is made at the price of the order that was there first.

## Part

The smallest fraction of a painting that can be owned. As a rule, 1 cm² makes 9 parts.

## Primary market

The first sale of a painting’s parts, by the issuer, at a fixed price.

## Provenance

The history of a work’s owners since it left the studio.

## Rating index

What 100 euros placed in an artist’s work in 2000 would be worth in a later year. It describes the past, and forecasts nothing.

## Realised gain

What a sale brought in, less the cost of the parts sold. It can be a loss.

## Record date

The instant at which holdings are counted for a dividend.

## Reference price

Also called the mark. The price at which parts are valued: the middle price of the latest 2% of a painting’s parts to be traded. One odd trade does not move it.

## Reservation

Parts set aside for you for 10 minutes, with their price, fee and exchange rate frozen, while you pay.

## Secondary market

Resale between members, once a painting’s primary sale has ended. It is open to those who have bought on the primary market.

## Spread

The gap between the lowest ask and the highest bid.

## Unrealised gain

The value of your parts at the reference price, less their cost. It is not money until you sell.

## Wallet

Your money on the marketplace, also called the smart account. It receives sales and dividends, and pays for purchases and withdrawals.

## Withdrawal

A transfer from your wallet to your bank account, confirmed by an SMS code and approved by the operator.
`,
  fr: french(`## Carnet d’ordres

Offres d’achat et de vente en attente sur un tableau, classées par prix puis par ancienneté. L’échange se fait au prix de l’ordre arrivé le premier.

## Certificat de copropriété

Document qui constate un achat de parts et en désigne le titulaire.

## Certificat d’authenticité

Document qui attribue une œuvre à son auteur.

## Date d’arrêté

Instant auquel les parts de chacun sont comptées pour un dividende.

## Devise de cotation

Devise dans laquelle les parts d’un tableau sont cotées et négociées.

## Devise du compte

Devise de votre porte-monnaie, euro ou dollar américain, choisie à l’inscription.

## Dividende

Revenu d’un tableau, réparti entre ses détenteurs au prorata de leurs parts.

## Écart de cotation

Différence entre l’offre de vente la plus basse et l’offre d’achat la plus haute.

## Émetteur

Celui qui met en vente les parts d’un tableau pour la première fois et détient les invendues.

## IBAN

Numéro international du compte bancaire sur lequel vos retraits sont versés.

## Indice de cote

Valeur qu’auraient prise, au fil des ans, 100 euros placés en 2000 dans l’œuvre d’un artiste. Il décrit le passé et ne prédit rien.

## Liquidité

Facilité avec laquelle des parts se vendent sans baisse de prix. Elle peut être très faible pour l’art.

## Marché primaire

Première vente des parts d’un tableau, par l’émetteur, à prix fixe.

## Marché secondaire

Revente entre membres, une fois la vente primaire d’un tableau terminée. Il est ouvert à ceux qui ont déjà acheté sur le marché primaire.

## Offre de vente

Ordre de vendre un nombre de parts à un prix donné, ou plus cher.

## Offre d’achat

Ordre d’acheter un nombre de parts à un prix donné, ou moins cher. La somme reste réservée jusqu’à son exécution ou son annulation.

## Opérateur

Société qui exploite la place de marché, fixe ses frais et approuve les retraits.

## Part

Plus petite fraction d’un tableau que l’on puisse détenir. En règle générale, 1 cm² donne 9 parts.

## Plus-value latente

Valeur de vos parts au prix de référence, diminuée de leur coût. Elle n’est acquise qu’à la vente.

## Plus-value réalisée

Produit d’une vente, diminué du coût des parts vendues. Négative, c’est une moins-value.

## Porte-monnaie

Votre argent sur la place de marché. Il reçoit le produit des ventes et les dividendes, et règle les achats et les retraits.

## Prix de revient moyen

Coût des parts que vous détenez, divisé par leur nombre.

## Prix de référence

Prix auquel les parts sont valorisées. C’est le prix médian des dernières parts échangées, à hauteur de 2\u00a0% de celles du tableau. Un échange isolé ne le fait pas varier.

## Provenance

Succession des propriétaires d’une œuvre depuis sa sortie de l’atelier.

## Retrait

Virement de votre porte-monnaie vers votre compte bancaire, confirmé par un code SMS et approuvé par l’opérateur.

## Réservation

Parts mises de côté pendant 10 minutes, à prix, frais et taux de change figés, le temps de votre paiement.
`),
};
