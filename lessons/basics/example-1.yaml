id: example-1
title: Your first hand
summary: Play one whole deal, card by card, with every hand face up.
steps:
  - deal:
      dealer: N
      upcard: TH
      hands: {N: TS JS QD 9D 9C, E: AS KC JC TC KD, S: JH AH 9H 9S TD, W: JD AD QS AC QC}
      you: S
      show: all
      letters: yes
    highlight: TH
    say: >-
      Time to play a whole deal, which is also called a **hand**. The seats have letters here, and you
      are C. Your partner, Pixel (A), has dealt and turned up the 10♥. The cards are face up for
      you, but each player is thinking only of their own.

  - do: pass
    expect: {suppose: H, trumps_held: {E: 0}}
    say: Rivet (B), on the dealer's left, speaks first. With hearts as trump Rivet would have no trumps, so Rivet passes.

  - highlight: JH AH 9H
    expect: {suppose: H, trumps: 3}
    say: You would have three trumps, with the right bower. And the upcard would go to your partner.
    ask: What do you say?
    answer: order
    hint: Three trumps with a bower are enough to bid.
    right: Hearts are trump. You and Pixel are the makers, and need three tricks.
    wrong:
      pass: That is allowed, but you would hardly find a better suit than this. Order it up.
      order-alone: Your 9♠ and 10♦ are weak, so you will want your partner. Just order it up.

  - do: discard-9C
    highlight: TH
    expect: {void: {N: C}}
    say: >-
      Pixel picks up the 10♥ and discards the 9♣. That was Pixel's only club, so Pixel will be free to trump if
      clubs are led.

  - do: AS
    highlight: AS
    say: >-
      **Trick one.** Rivet sits on the dealer's left, and so leads. Rivet chooses their highest card, the
      A♠, hoping to win before anyone runs out of spades.

  - ask: Your turn. Play a card.
    answer: 9S
    expect: {legal: 9S}
    hint: A spade was led. Do you have one?
    right: It cannot win, but you must follow suit.
    wrong:
      JH AH 9H: You would love to trump that ace, but you have a spade, so you must follow suit.

  - do: QS
    highlight: QS
    expect: {void: {W: S}}
    say: Lumen (D) follows suit with their only spade, the Q♠.

  - do: TS
    say: Pixel has two spades, and neither beats the ace. So Pixel plays the lower one, the 10♠.
    ask: Who won the trick?
    seat: winner
    answer: E
    hint: Nobody played a trump. Find the highest spade.
    right: Everyone followed suit, and the ace is highest. That is one trick to the defenders.

  - do: KC
    highlight: KC
    say: "**Trick two.** Rivet won, so Rivet leads again, and tries another suit: the K♣."

  - expect: {clubs: none, playable: 4}
    say: You have no clubs, so you may play anything.
    ask: Trump it, as cheaply as you can.
    answer: 9H
    hint: Any trump beats a king of clubs. Which is your smallest?
    right: The smallest trump does the job, and you keep your big ones for later.
    wrong:
      JH AH: That beats the king, but so does a smaller trump. Save this one for a harder trick.
      TD: You may throw that, but a diamond cannot win here. Hearts are trump.

  - do: QC
    highlight: QC JD
    expect: {holds: {W: JD AC}}
    say: >-
      Lumen holds the left bower, the J♦, and would like to trump higher. But Lumen has clubs and must
      follow suit. The ace cannot beat your trump, so Lumen plays the queen.

  - expect: {void: {N: C}, winning: you, legal: JS QD 9D TH}
    highlight: TH
    say: Pixel has no clubs either, and may play anything.
    ask: Should Pixel use the 10♥, a trump?
    choices: [Trump with it, Keep it]
    answer: Keep it
    hint: Pixel plays last. Whose card is winning the trick?
    right: You are already winning, and partners share their tricks. A second trump would be wasted.
    wrong:
      Trump with it: That would only take the trick away from you, Pixel's own partner. Your team has it already.

  - do: 9D
    expect: {winner: you, tricks: {NS: 1, EW: 1}}
    highlight: 9H
    say: Pixel throws away the 9♦, and your 9♥ wins. One trick each.

  - say: >-
      **Trick three.** Your lead. A maker often leads a high trump: the others must follow suit, so
      it pulls their trumps out.
    ask: Lead the one card that nothing can beat.
    answer: JH
    expect: {right_bower: JH, holds: {W: JD}, order: JH JD AH}
    hint: Which card is the right bower?
    right: The right bower. Everyone who has a trump must now play one.
    wrong:
      AH: The ace of trump is only third best. Lumen's left bower, the J♦, would beat it.
      TD: That is a low diamond, and the other three players can all beat it. Lead your best trump.

  - say: A heart was led, and it is Lumen's turn. Look at Lumen's cards.
    ask: What must Lumen play?
    choices: [The A♦, The J♦, Any card]
    answer: The J♦
    expect: {legal: JD}
    hint: Does Lumen have a card that counts as a heart?
    right: The J♦ is the left bower, so it is a heart now, and it has to follow suit.
    wrong:
      The A♦: The A♦ is a plain diamond. Lumen has a card that counts as a heart, and must play that.
      Any card: Lumen seems to have no hearts, but look at that jack again.

  - do: JD
    highlight: JD
    say: The second-best card in the pack falls under the best. That is just what you hoped for.

  - do: TH
    highlight: TH
    say: Pixel must follow suit too, with the 10♥ that Pixel picked up.

  - do: JC
    expect: {winner: you, tricks: {NS: 2, EW: 1}, trumps_held: {N: 0, E: 0, W: 0}}
    highlight: JC
    say: >-
      Rivet has no trumps, and throws the J♣, an ordinary club while hearts are trump. You win, and
      lead two tricks to one.

  - say: "**Trick four.** You need one more trick to keep your promise."
    ask: Lead a card that is sure to win.
    answer: AH
    expect: {highest: AH}
    hint: Both bowers have gone. Which trump is the highest now?
    right: With both bowers gone, the ace is the highest trump left.
    wrong:
      TD: The other three all hold higher diamonds. You have a card that nobody can beat.

  - do: AC
    highlight: AC AD
    say: Lumen has no trumps, and must give up one of two aces. Lumen lets the A♣ go, and keeps the A♦.

  - do: JS
    highlight: JS
    say: Pixel cannot follow either. Pixel throws the J♠, and keeps the higher card.

  - do: TC
    expect: {winner: you, tricks: {NS: 3, EW: 1}}
    highlight: AH
    say: Rivet throws the 10♣. That is your **third trick**, so your team has done it!

  - say: "**Trick five.** All five tricks are played, even when the result is settled."
    ask: Lead your last card.
    answer: TD
    hint: There is only one left. Tap it.
    right: Diamonds are led.

  - do: AD
    highlight: AD
    say: Lumen follows with the A♦. Lumen kept the right ace.

  - do: QD
    highlight: QD
    say: Pixel follows with the Q♦.

  - do: KD
    say: And Rivet follows with the K♦.
    ask: Who won the last trick?
    seat: winner
    answer: W
    hint: Four diamonds, and no trump.
    right: The A♦ is the highest diamond, so the defenders get a second trick.

  - expect: {tricks: {NS: 3, EW: 2}, points: {NS: 1, EW: 0}}
    say: >-
      Three tricks to two. Your team made trump and kept its promise, so it scores **1 point**. You
      have played a whole hand of Euchre!
