id: defending
title: Defending in two steps
summary: Stop the march, then play for the euchre. And when to play second hand low.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: W
      upcard: TS
      hands: {S: KS 9H TH 9D TD}
      actions: pass pass pass order discard
      coach: you
    say: >-
      A defender has two jobs, in this order. Take **one trick**, so that the makers score 1 and not 2.
      Then look for **three**. The dealer has made spades trump, and your hand is poor.
    expect: {maker: left, trumps: KS}

  - do: QD AD 9D JD  AC
    expect: {their_tricks: 1, clubs: none}
    say: The maker's partner wins the first trick, and leads a second ace. You have no clubs.
    ask: What do you play?
    answer: KS
    hint: What happens to your only trump when the maker leads a bower?
    right: If the maker has to follow suit, you have stopped the march. If you wait, your king will most likely fall under a higher trump.
    wrong:
      9H TH TD: What are you saving the king for? One high trump lead takes it. This is its best chance of a trick.

  - deal:
      dealer: W
      upcard: 9H
      hands: {S: JH TH TD 9D 9C}
      actions: pass pass pass order discard
      coach: you
    do: AC TC 9C QC  AS TS
    expect: {your_tricks: 1, trumps: JH TH, spades: none, winning: partner}
    say: Hearts are trump. Your partner has won a trick, so the first job is done, and now leads a second ace. Count your way to three.
    ask: What do you play?
    answer: 9D TD
    hint: You hold one card that is sure to win a trick, whenever you play it.
    right: One trick in, this ace for a second, and your right bower for the third. If the ace holds, it is a euchre.
    wrong:
      JH: That puts two of your side's winners on one trick. The right bower will win later, so give the ace its chance.
      TH: If the maker has a spade, the ace wins without it. If not, nearly any trump beats your ten. Keep it.

  - deal:
      dealer: E
      upcard: TC
      hands: {N: TD JS QH 9S TS, E: KC QC AD 9H QS, S: JC 9C KH TH 9D, W: QD KD JH KS AC}
      actions: pass pass pass order discard-QS
      coach: you
    do: 9D QD TD AD  TC
    expect: {maker: right, trumps: JC 9C, led: clubs}
    say: Clubs are trump. The maker wins the first trick, and leads a small trump. You play second, and your partner plays last.
    ask: Which trump do you play?
    answer: 9C
    hint: Your right bower will win a trick whenever you like. Who else might win this one?
    right: This is **second hand low**. Your partner still has a chance at this trick, and your bower can catch something bigger than a ten.
    wrong:
      JC: It wins, but it always would. So far there is only a ten to catch, and you may crush a high trump of your partner's. Play low.

  - do: AC JS
    show: all
    expect: {winner: partner, holds: {you: JC}, void: {partner: clubs}}
    say: Your partner takes the A♣ with the left bower, their only trump. Had you jumped in, both bowers would have gone on one trick.

  - deal:
      dealer: N
      upcard: TD
      hands: {S: JD 9D QH 9S TC}
    do: order discard  JH
    expect: {maker: right, trumps: JD 9D, led: diamonds, left_bower: JH}
    say: Diamonds are trump. Again you play second, with the right bower and a nine. But this time the maker leads the J♥.
    ask: Which trump do you play?
    answer: JD
    hint: What is that jack, and could your partner beat it?
    right: That is the left bower, and only you can beat it. Your right bower will never catch anything bigger.
    wrong:
      9D: You play low to give your partner a chance, and here there is none. Only your right bower beats the left, so take it.

  - say: >-
      The rule of thumb: **get one trick, then count your way to three. When a small trump is led,
      play second hand low. When a big one is led, catch it.**
