id: stopping-a-loner
title: Stopping a loner
summary: One trick saves 3 points. What to lead, and which card to keep.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: E
      upcard: TH
      hands: {N: QC 9H QH KD KS, E: JH JD AH QS 9D, S: AS AC 9C 9S TC, W: KC JC AD TD JS}
      actions: pass pass pass order-alone discard-9D
      coach: you
    expect: {loner: right, side_aces: AS AC, trumps: none}
    say: >-
      The dealer is alone in hearts. Five tricks score 4, but four tricks score only 1. So forget
      about a euchre: **one trick** is all you want. You have two aces.
    ask: What do you lead?
    answer: AC AS
    hint: If the loner wins the first four tricks, how many aces can you still be holding?
    right: You can keep only one ace for the last trick. Try one now, and you never have to guess between them.
    also:
      AS: Yes. Try one ace now, and keep the other for the last trick. To see how that works, we will lead the A♣.
    wrong:
      9C TC 9S: If the loner wins this and runs trumps, you will have to throw one ace and guess which. Lead one while you can.

  - do: QC TH  JH 9C 9H  JD TC QH  AH 9S KS  QS AS KD
    show: all
    expect: {winner: you, their_tricks: 4, their_points: 1}
    say: Your A♣ was trumped, but that left you only one card to look after. The A♠ takes the last trick, and saves 3 points.

  - deal:
      dealer: E
      upcard: TC
      hands: {S: AH TH 9D TD 9S}
      actions: pass pass pass order-alone discard
    expect: {loner: right, side_aces: AH}
    say: >-
      This time the dealer is alone in clubs, and you have just one ace. You can keep it to the very
      last trick, with no guess to make.
    ask: What do you lead?
    answer: 9S 9D TD
    hint: If the loner has a heart, your ace can wait for it. What about the other suits?
    right: You have hearts covered, so try another suit. Your partner may win it now, or be spared a guess between two aces later.
    wrong:
      TH: If the loner's weak card is the K♥, you may have just let it win. Never lead away from your ace against a loner.
      AH: Leading your only ace is no disaster, but here it can wait. Give your partner a chance in another suit first.

  - deal:
      dealer: W
      upcard: TS
      hands: {N: QH TC 9C TD 9D, E: AC KC AD 9H JH, S: AH KH KD 9S QS, W: JS JC AS QD QC}
      actions: pass pass pass order-alone discard-QC
      coach: you
    do: QH KH TS
    expect: {loner: left, winner: left, shown_void: {left: hearts}}
    say: This time Lumen, on your left, is alone in spades. Your partner leads a heart, and the loner trumps it. Remember that.

  - do: JS 9C 9S  JC TC QS  AS 9D
    expect: {their_tricks: 3, holds: {you: AH KD}}
    say: The loner runs three top trumps. You can keep only one card for the last trick.
    ask: Which do you throw away?
    answer: AH
    hint: Could the loner's last card be a heart?
    right: The loner trumped a heart, so has none. Your ace can never win a trick, but the K♦ might.
    wrong:
      KD: An ace wins only if its suit is led, and the loner has no hearts. Keep the card that has a chance.

  - do: QD TD KD
    show: all
    expect: {winner: you, their_points: 1}
    say: The last card is the Q♦, and your king stops the march. What the loner trumps early tells you what to throw late.

  - deal:
      dealer: W
      upcard: TD
      hands: {S: AD 9C TC QS 9S}
      actions: pass pass pass order-alone discard
    do: AH
    expect: {loner: left, trumps: AD, hearts: none, winning: partner}
    say: >-
      Lumen, on your left, is alone in diamonds, and your partner leads the A♥. You have no hearts.
      Normally you would leave your partner's ace alone.
    ask: What do you play?
    answer: AD
    hint: The loner plays after you. And what becomes of your only trump when a bower is led?
    right: >-
      Yes, trump it! If the loner has a heart, your side wins either way. If not, it takes a bower to
      beat you, which may make a winner of your partner's trump. Kept, your ace would most likely fall to a bower.
    wrong:
      9C TC QS 9S: The loner may take the A♥ with a small trump, then pull your ace with a bower. You need only one trick, so make the loner pay for this one.

  - say: >-
      The rule of thumb: **against a loner, play for one trick. With two aces lead one, and never save
      a suit that the loner has trumped.**
