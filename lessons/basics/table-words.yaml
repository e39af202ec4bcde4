id: table-words
title: Words you will hear
summary: Next, crossing, and three house rules that people may mention.
steps:
  - spread: [JS JC, JH JD]
    say: >-
      Players have a word for the other suit of the upcard's colour: **next**. If spades are turned
      down, clubs are next. Naming a suit of the other colour is **crossing**.

  - cards: AS AH AC AD
    ask: Hearts were turned down. Tap the ace of the suit that is next.
    pick: AD
    hint: Which suit shares its colour, and its bowers, with hearts?
    right: Diamonds. So here "next" would just mean "diamonds are trump".
    wrong:
      AH: Hearts were turned down, so nobody may name them. Next is the other suit of that colour.
      AS AC: That suit is of the other colour, so naming it would be crossing.

  - cards: 9S TH JC 9D TD
    say: >-
      Some tables have a house rule for a **farmer's hand**, which is nothing but nines and tens.
      Its owner may swap some cards, or ask for a new deal.
    ask: Tap the card that keeps this from being one.
    pick: JC
    hint: Look for a card that is not a nine or a ten.
    right: One jack, queen, king or ace is enough to spoil it.
    wrong:
      9S 9D TH TD: Nines and tens belong in a farmer's hand. Look for something higher.

  - spread: []
    say: >-
      Some tables add a **joker** as the highest trump of all. And some let a player **defend
      alone** against a loner, for extra points.
    ask: With a joker in the pack, which card is best?
    choices: [The joker, The right bower]
    answer: The joker
    hint: Which is the highest trump of all?
    right: The joker, and then the two bowers. You need not learn these house rules now. Just ask which ones your table plays.
    wrong:
      The right bower: It is the best card in the usual pack. A joker ranks above it.
