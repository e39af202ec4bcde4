id: unequal-suits
title: Seven, five, six and six
summary: One jack changes suit, and that makes one suit long and another short.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - trump: hearts
    spread: [JH JD AH KH QH TH 9H, AD KD QD TD 9D, AS KS QS JS TS 9S, AC KC QC JC TC 9C]
    highlight: JD
    expect: {trumps: 7, diamonds: 5, spades: 6, clubs: 6}
    say: >-
      You know the rules, so let's start winning. With hearts as trump the J♦ changes suit. That
      makes **seven** trumps and only **five** diamonds. The short suit, of the same colour as
      trump, is called **next**.

  - deal: {dealer: N, upcard: 9S, hands: {S: JD KH QH TC AS}}
    do: pass pass pass pass pass
    expect: [{suppose: H, trumps: JD KH QH}, {suppose: D, trumps: JD}, {suppose: C, trumps: TC}]
    say: Every jack can be a trump in two suits, so count it in both. Spades have been turned down.
    ask: What do you say?
    answer: call-H
    hint: Count your trumps in hearts and in diamonds. The jack goes with either.
    right: The J♦ joins your K♥ and Q♥. Three trumps, a bower among them, and an ace as well.
    wrong:
      pass: It looks like two hearts, but the J♦ makes three trumps. That is too good to pass.
      call-D call-D-alone: The J♦ would be the right bower, but your only trump. It is a bower in hearts too.
      call-C call-C-alone: The 10♣ would be your only trump. Look at your hearts and your jack.
      call-H-alone: Right suit! But with no right bower and a low club to lose, you want your partner.

  - deal:
      dealer: E
      upcard: KS
      hands: {N: QC KD 9D QH TS, E: JS AS TC KH JD, S: AC KC AH TH 9H, W: 9C QD TD JH 9S}
    do: pass pass pass order discard-JD  AC 9C QC TC
    expect: {trump: spades, maker: right, winner: you, clubs: KC}
    say: Rivet, the dealer, has made spades trump. You lead the A♣, and everyone follows.
    ask: You still have the K♣. How many clubs can the others hold?
    choices: [None, One, Two]
    answer: None
    hint: Clubs are next. How many are there, and how many have you seen?
    right: Four were played, and your king is the fifth. There is no sixth.
    wrong:
      One: That would be the J♣, but it is the left bower, so it is a spade.
      Two: There are only five clubs with spades as trump. Four were played, and you hold one.

  - expect: {void: {left: C, partner: C, right: C}, highest: KC AH}
    say: A suit that is not trump is a **side suit**. You hold the top card in two of them.
    ask: What do you lead now?
    answer: AH
    hint: Which suit might the others still have to follow?
    right: Three hearts are unseen, so your ace has a chance. A player who must follow suit cannot trump.
    wrong:
      KC: It is the top club, but nobody else has one. The maker plays last, and is free to trump it.
      TH 9H: That invites a king or queen to win a trick that your ace could have taken.

  - deal: {dealer: N, upcard: QH, hands: {S: JH AH 9H 9D TS}}
    do: pass order discard  AD 9D QD KD  TD
    expect: {trump: hearts, maker: you, dealer: partner, diamonds: none, winning: right}
    say: >-
      You ordered the Q♥ to your partner. Everyone followed to the A♦, and now comes the 10♦. Count
      the diamonds, and see who plays last.
    ask: What do you play?
    answer: TS
    hint: Can your partner have a diamond? Does your partner have a trump?
    right: >-
      That was the fifth diamond, so your partner has none, and plays last with the Q♥ ready. You are
      rid of a **loser**, a card unlikely to win, and keep all three trumps.
    wrong:
      9H: Lumen has no diamonds either, and any trump beats the nine. Your partner is better placed, playing last.
      AH JH: That spends a big trump and leaves you a spade to lose. Your partner has no diamonds, and can trump this.

  - deal: {dealer: S, upcard: JD, hands: {S: JH AH 9H QS TC}}
    do: pass pass pass order discard-TC  KH TH QH AH
    expect: {trump: diamonds, winner: you, hearts: 9H, trumps: JD JH}
    say: >-
      You picked up the J♦, and have won the first trick with the A♥. Your 9♥ is the only heart left,
      so only a trump can beat it. Let's lead both bowers.

  - do: JD 9D TD QD  JH KD 9C AD
    expect: {trumps_out: none, your_tricks: 3, trumps_played: 7}
    say: Your two bowers have brought down all five of the other trumps.
    ask: What do you lead now?
    answer: 9H
    hint: Which of your cards is certain to win?
    right: With no trumps left, a short suit is no danger. Nobody can follow and nobody can trump, so the nine wins.
    wrong:
      QS: If anyone beats the queen, you lose the lead and your 9♥ never wins. Take the sure trick first.

  - say: "**Rule of thumb:** seven trumps, five in next, six in the others. Next runs out first, so expect it to be trumped."
