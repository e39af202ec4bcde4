id: playing-alone
title: Playing alone
summary: Run your winners, keep the loser for last, and trump high enough.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: E
      upcard: 9S
      hands: {N: AS KC QC 9C TS, E: TH 9D TD KS AC, S: JH JD AH AD QS, W: 9H QH TC QD KD}
      actions: pass pass pass pass
      coach: you
    do: call-H-alone
    expect: {loner: you, trumps: JH JD AH, highest: JH JD AH AD}
    say: >-
      You are alone in hearts. The three top trumps make 1 point safe, so this hand is all about the
      other 3. Your weak spot is the Q♠, and the order of your cards can save it.
    ask: What do you lead?
    answer: JH JD AH
    hint: What could spoil your A♦?
    right: Trumps first. Each round pulls their trumps, or makes them throw something away.
    also:
      JD AH: Just as good, since all three are winners. We will start with the J♥.
    wrong:
      AD: A defender with no diamonds could trump it. Pull their trumps first.
      QS: A defender with a higher spade takes it at once. Give them time to throw that card away.

  - do: 9H TH  JD QH 9D  AH TC TD
    expect: {your_tricks: 3, shown_void: {left: hearts, right: hearts}, holds: {you: AD QS}}
    say: Three tricks, and both defenders have run out of trumps. You have a winner and a doubtful card left.
    ask: Which goes first?
    answer: AD
    hint: Make them choose their last card before they see yours.
    right: Now each defender can keep only one card, and has to guess which suit you hold.
    wrong:
      QS: With two cards each, a defender still has room for a high spade. Make them throw once more.

  - do: QD KS  QS KD AC
    show: all
    expect: {outcome: lone-march, your_points: 4}
    say: >-
      Rivet had the A♣ and the K♠, and room for one. Away went the king, and your
      queen took the last trick. That is 4 points, for no more than waiting.

  - deal:
      dealer: N
      upcard: KS
      hands: {N: QC 9C AD KD QH, E: AC KC TC QD TH, S: JS JC AS 9S AH, W: QS TD 9D KH 9H}
      coach: you
    do: pass order-alone AC
    expect: {trumps: JS JC AS 9S, clubs: none, trumps_out: QS TS}
    say: >-
      Alone in spades. Your partner dealt and sits out, so the K♠ is out of play. The A♣ is led, you
      have no clubs, and Lumen, on your left, is still to play.
    ask: Which card do you play?
    answer: AS JC JS
    hint: Only two trumps are missing. What if Lumen has no clubs either?
    right: Nobody can beat that, and it costs nothing. Two top trumps remain to pull the Q♠ and 10♠, and then your 9♠ is a winner too.
    also:
      JC JS: That is just as safe, as your three top trumps are equals. We will use the A♠.
    wrong:
      9S: If Lumen has no clubs, the Q♠ or 10♠ beats it. You have high trumps to spare, so use one.
      AH: That gives up the trick, and with it your 4 points.

  - do: 9D
    show: all
    expect: {winner: you, void: {left: clubs}, holds: {left: QS}}
    say: >-
      Look at Lumen's cards: no clubs, and the Q♠ waiting for your nine. At the club they say, "Don't send
      a boy to do a man's job."

  - deal:
      dealer: S
      upcard: 9D
      hands: {N: QH AS KS QC TC, E: TH 9H QD JC 9S, S: JD AD AC KC TS, W: AH KH QS 9C TD}
      actions: pass pass pass
      coach: you
    do: order-alone discard-TS  AH TH
    expect: {trumps: JD AD 9D, hearts: none}
    say: Now you are the dealer, alone in diamonds. Again you can trump the first trick, but this time both defenders have played.
    ask: Which card do you play?
    answer: 9D
    hint: Who is left to beat you?
    right: You play last, so the smallest trump is high enough. You need the big ones to pull their trumps.
    wrong:
      AD JD: Nobody plays after you, so the 9♦ wins just as surely. Keep this one to pull their trumps.
      AC KC: That loses the trick and throws away a good club. Trump it.

  - expect: {winner: you, trumps_out: JH KD QD TD}
    say: One trick in. Four trumps are unseen, and the left bower is among them.
    ask: What do you lead?
    answer: JD
    hint: Your clubs are good only if nobody trumps them.
    right: The right bower cannot lose, and it pulls a trump from each defender who has one. If the left bower is on its own, it falls now.
    wrong:
      AD: The left bower beats that. Lead the trump that cannot lose, and the left may fall under it.
      AC KC: Any small trump could take that. Pull a round of trumps first.

  - do: TD QD
    expect: {your_tricks: 2}
    say: >-
      Two of their trumps for one of yours.


      The rule of thumb: **trump high if a defender plays after you and you can spare it, run your
      winners, and keep the loser for last.**
