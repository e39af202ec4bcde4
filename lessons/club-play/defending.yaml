id: defending
title: Defending in two steps
summary: Stop the march, then play for the euchre. And when to play low in second seat.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: W
      upcard: TS
      hands: {S: QS 9H TH 9D TD}
      actions: pass pass pass order discard
      coach: you
    say: >-
      A defender has two jobs, in this order. Take **one trick**, so that the makers score 1 and not 2.
      Then look for **three**. The dealer has made spades trump, and your hand is poor.
    expect: {maker: left, trumps: QS}

  - do: QD AD 9D JD  AH 9H JH QH  TC
    expect: {their_tricks: 2, clubs: none}
    say: They have two tricks already. Now a club is led, and you have none.
    ask: What do you play?
    answer: QS
    hint: What happens to your only trump when the maker leads a bower?
    right: If the maker has to follow suit, you have stopped the march. If you wait, your queen will most likely fall under a higher trump.
    wrong:
      TH TD: What are you saving the queen for? One high trump lead takes it. This is its best chance of a trick.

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
      dealer: E
      upcard: TD
      hands: {S: AC TC QH 9H 9S}
      actions: pass pass pass order discard 9S TS QS AS
    do: 9C
    expect: {maker: right, trumps: none, clubs: AC TC, their_tricks: 1}
    say: Diamonds are trump, and you have none. The maker wins the first trick and leads a small club. You are second again.
    ask: Which club do you play?
    answer: AC
    hint: A high trump can wait. Can a side ace?
    right: Take it now. A side suit seldom goes round twice without being trumped, and your side still needs its first trick.
    wrong:
      TC: Second hand low is for cards that will keep. The next player may win cheaply, and your ace is likely to be trumped later.

  - say: >-
      The rule of thumb: **get one trick, then count your way to three. In second seat, save a high
      trump, but take your side ace.**
