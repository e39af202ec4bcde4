id: end-play
title: The end play
summary: Give up the lead, and let the last tricks come to your trumps.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: S
      upcard: TH
      hands: {N: 9C TS TD JC JS, E: QC QS QD KC KS, S: JH AH 9S TC 9D, W: AC AS KD JD 9H}
      actions: pass pass pass
      coach: you
    do: order discard-9S  AC 9C QC TC  AS TS QS TH
    expect: {your_tricks: 1, their_tricks: 1, holds: {you: JH AH 9D}, trumps_out: JD KH QH 9H}
    say: >-
      You made hearts trump, and need two more tricks. You hold the right bower and the ace, but the
      card between them, the left bower, is missing.
    ask: What do you lead?
    answer: 9D
    hint: Your trumps do best when you play after the left bower's owner.
    right: Lose the 9♦ now, while you hold both trumps. Whoever wins it has to lead, and you get to see their card before you choose a trump.
    wrong:
      JH: If an opponent has the left bower and another trump, the small one goes under this. Then the left beats your ace, and the 9♦ loses too.
      AH: The left bower could take it. Then you have one sure trick, and need two.

  - do: KD TD QD  9H JC KS
    expect: {their_tricks: 2, winning: left, holds: {you: JH AH}}
    say: Lumen, on your left, wins, and has to lead. Now you play last, and you need both tricks.
    ask: Which trump do you play?
    answer: AH
    hint: Which card do you want to have for the last trick?
    right: The ace is enough here, and nothing can beat your right bower on the last trick.
    wrong:
      JH: Then your ace must win the last trick, and the left bower is still out. Win as cheaply as you can.

  - do: JH JD JS KC
    show: all
    expect: {outcome: made, your_tricks: 3}
    say: >-
      That is an **end play**. Lumen had the J♦ and 9♥, and lost both by having to
      lead. Had you led a trump yourself, that left bower would have euchred you.

  - deal:
      dealer: S
      upcard: 9S
      hands: {S: JC KS AD TH 9C}
      actions: pass pass pass order discard-9C
      coach: you
    do: AC TC QC 9S  AD 9D TD KD
    expect: {your_tricks: 2, trumps: JC KS, trumps_out: JS AS QS TS}
    say: Spades are trump. You have two tricks, and need one more. The right bower and the A♠ are both unseen.
    ask: What do you lead?
    answer: TH
    hint: What if one opponent holds both of those trumps?
    right: Keep your trumps together. If the right bower is led, the king goes under it and your left is the highest. Your partner may even win this heart.
    wrong:
      JC: The right bower could take it, and the A♠ then pull your king. Lead the loser, and keep your trumps together.
      KS: The A♠ could take it, and the right bower then pull your left. Lead the loser, and keep your trumps together.

  - deal:
      dealer: W
      upcard: TD
      hands: {S: JH 9D AS TC 9H}
      actions: pass pass pass order discard
      coach: you
    do: AC 9C TC QC  KS 9S AS QS
    expect: {maker: left, your_tricks: 2, trumps: JH 9D}
    say: Defenders can do it too. The dealer made diamonds trump, and your side has won two tricks with its aces. One more is a euchre.
    ask: What do you lead?
    answer: 9H
    hint: Your left bower cannot be pulled by the right while it has a small trump beside it.
    right: The maker will most likely win, and have to lead. If the right bower comes, your nine goes under it, and your left takes the last trick.
    wrong:
      9D: The maker may win cheaply, then lead the right bower and catch your left on its own.
      JH: The right bower could take it. Make the maker lead to you.

  - deal:
      dealer: S
      upcard: 9C
      hands: {S: JC AC AH 9H 9S}
      score: {NS: 8, EW: 7}
      actions: pass pass pass order discard-9S
      coach: you
    do: AS TS QS 9C  JC TC JS QC
    expect: {your_tricks: 2, holds: {you: AC AH 9H}, trumps_out: KC, highest: AC AH}
    say: Clubs are trump, and a march would win the game. You have two tricks, and hold a trump, an ace and a loser. But see what fell under your right bower.
    ask: What do you lead?
    answer: AC
    hint: Is any trump higher than yours still out?
    right: The left bower has gone, so there is nothing to wait for. Your ace pulls the last trump, if anyone has it. Then play the A♥, and try for all five.
    wrong:
      9H: An end play is for trumps that could be beaten. Yours is the highest, so keep the lead and play for all five tricks.
      AH: The K♣ is still unseen, and could trump it. Your A♣ pulls it first.

  - say: >-
      The rule of thumb: **with two trumps, a loser, and a gap in your trumps, think of leading the
      loser. With nothing but top trumps, keep the lead.**
