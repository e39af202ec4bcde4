id: counting
title: Counting the hand
summary: Seven trumps, one upcard, and who has run out of what.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: E
      upcard: 9C
      hands: {S: JS AS AH KH 9D}
      actions: pass pass pass pass
      coach: you
    do: call-S  JS 9S JC TS
    expect: {trumps_played: JS 9S JC TS, trumps: AS, trumps_out: KS QS}
    say: Good players don't remember every card. They count to seven. You called spades, and led the right bower.
    ask: Apart from your own, how many trumps have you not seen?
    choices: [One, Two, Three]
    answer: Two
    fact: trumps-out
    hint: Start from seven. Take away those in this trick, and the one in your hand.
    right: Four played and one in your hand leaves two, the K♠ and Q♠.
    wrong:
      One: There are seven trumps, the six spades and the J♣. You have seen five.
      Three: Your partner's J♣ is the left bower, so all four cards in that trick were trumps.

  - expect: {highest: AS AH KH}
    say: Next, ask which card is the **boss**, the highest one left in its suit. Both bowers have gone.
    ask: What do you lead?
    answer: AS
    hint: Two trumps could still spoil your hearts. Can either beat yours?
    right: Your ace is the boss trump. It wins your second trick, and helps to clear the way for your hearts.
    wrong:
      AH KH: The K♠ or Q♠ could trump that. Your ace beats them both, so pull a round first.
      9D: That gives up the lead, while you hold the boss trump and two good hearts.

  - deal:
      dealer: E
      upcard: 9H
      hands: {S: JD JH AS TC 9C}
      actions: pass pass pass pass
      coach: you
    do: call-D  JD TH 9D 9S
    expect: {trumps_out: AD KD QD TD, shown_void: {left: diamonds, right: diamonds}}
    say: You call diamonds, and again lead the right bower. Four trumps are still unseen. But look at who followed suit.
    ask: Tap the only other player who can still hold a trump.
    seat: partner
    hint: A player who does not follow suit has none of it.
    right: Both opponents are **void** in trumps, which means that they have none. The other four are with your partner or out of play.
    wrong:
      left: Lumen threw the 10♥ on a trump lead, so has no trumps.
      right: Rivet threw the 9♠ on a trump lead, so has no trumps.
      you: You have the left bower, yes. Who else might have a trump?

  - expect: {trumps: JH, side_aces: AS}
    ask: So what do you lead now?
    answer: AS
    hint: Whose trumps would another round pull?
    right: No opponent can trump your ace. And your side keeps its trumps, to win tricks one at a time.
    wrong:
      JH: The only trump that it can pull is your partner's. Two of your side's trumps could go on one trick.
      9C TC: That may lose, and all five tricks are in reach. Lead your ace first, and your partner may get to throw a loser.

  - deal:
      dealer: W
      upcard: AD
      hands: {S: JC KC 9C TH 9H}
      actions: pass pass pass pass
      coach: you
    say: The upcard counts too, and it is the card that people forget. Everyone has passed, so the dealer turns down the **A♦**.
    expect: {to_act: partner}

  - do: pass pass call-C  KD 9D
    expect: {maker: you, diamonds: none, winning: partner}
    say: You call clubs. Your partner leads the K♦, and you have no diamonds.
    ask: What do you play?
    answer: 9H TH
    hint: Which diamond beats the king, and where is it?
    right: The A♦ was turned down, so your partner's king is the boss. Treat it as an ace, and throw a loser.
    wrong:
      9C KC JC: Nobody has the A♦, as it was turned down. Your partner's king is the boss, so save your trump and throw a loser.

  - deal:
      dealer: W
      upcard: QC
      hands: {S: KC 9C TH TD 9S}
    say: A new deal. Note the upcard, the **Q♣**. Your partner is about to order it into Lumen's hand.
    expect: {dealer: left}

  - do: order discard  9H AH TH 9D
    expect: {shown_void: {left: hearts}, winner: right}
    say: Rivet wins the first trick. Did you see what the dealer played on that heart?

  - do: KH
    expect: {hearts: none, trumps: KC 9C}
    say: Another heart, and now you have none. You could throw a loser, trump low, or trump high.
    ask: What do you play?
    answer: KC
    hint: The dealer plays next. You know one suit that they lack, and one card that they picked up.
    right: The dealer has no hearts, and picked up the Q♣. Your king is high enough to shut that queen out.
    wrong:
      9C: The dealer has no hearts, and picked up the Q♣. It would beat your nine.
      TD 9S: The opponents already have one trick, and are winning this one. Your partner called trump, and needs your help.

  - say: >-
      The rule of thumb: **count trumps down from seven, remember the upcard, and notice who fails to
      follow suit.** Start with the trumps, and the rest will come.
