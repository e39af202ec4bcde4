version: 1
id: three-trumps
title: Three trumps and a plan
summary: Bid a fair hand, and spend your trumps wisely.
steps:
  - deal:
      dealer: N
      upcard: TS
      hands: {N: QH 9H KD 9D 9C, E: AH KC TC AD QD, S: JS AS 9S TH TD, W: JC KH AC QC JD}
      coach: you
    do: pass
    say: Your partner deals, and turns up the **10♠**.
    highlight: TS
    ask: Tap the cards that would be trumps.
    suppose: spades
    pick: trumps
    hint: Look for spades, and for the other black jack.

  - ask: What do you say?
    answer: order
    hint: Who gets the upcard?
    right: With three trumps, and a fourth for your partner, you are euchred only about 5% of the time.
    wrong:
      pass: That gives up a hand that nearly always scores.
      order-alone: You have two low red cards to lose, so you need your partner.
    figures: {order: {euchre: 5%}}

  - do: discard-9C  AH TH KH 9H
    ask: Who won the trick?
    seat: winner

  - do: KC
    expect: {clubs: none, tricks: {NS: 0, EW: 1}}
    ask: Trump this, as cheaply as you can.
    answer: 9S
    about: rules
    wrong:
      JS AS: A smaller trump beats the king too.

  - do: QC 9D
    coach: none
    ask: How many trumps have you not seen played, apart from your own?
    choices: [Two, Three, Four]
    answer: Four
    fact: trumps-out
    right: The J♣, K♠, Q♠ and your partner's 10♠.

  - do: JS JC TS TC  AS JD QH QD  TD AC KD AD
    show: all
    expect: {points: {NS: 1, EW: 0}}
    say: Three trumps, three tricks, one point.

  - trump: spades
    cards: AS JC 9S JS
    ask: To finish, tap these from highest to lowest.
    order: highest-first
