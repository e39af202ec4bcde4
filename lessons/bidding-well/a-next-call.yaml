id: a-next-call
title: A next call, card by card
summary: One whole hand from first seat, with the thinking behind every bid and card.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: E
      upcard: QS
      hands: {N: JC AD 9D 9S 9H, E: TC AS KD JD QH, S: KC QC 9C AH TH, W: AC KH QD TD TS}
      coach: you
    expect: [{suppose: S, trumps: none}, {suppose: C, trumps: KC QC 9C}]
    say: >-
      Let's think through one whole hand. You are in first seat, with no spades, so round one is an
      easy pass. But plan ahead. If the Q♠ goes down, next is clubs, and you have three.

  - do: pass pass pass pass
    say: It is turned down. With a black jack, the dealer would often have picked it up.
    ask: What do you say?
    answer: call-C
    hint: Which suit has the same bowers as spades?
    right: Next, with three trumps and an ace. You have no bower, but there is a good chance that your opponents have none either.
    wrong:
      pass: Then the other side will often name a red suit. Three trumps and an ace are plenty for next.
      call-H: Only two trumps, and the red jacks are likely to be against you.
      call-C-alone: Right suit, but the three top trumps are missing, and you hope that your partner has one.
    otherwise: Count your trumps in each suit, and keep your partner in.

  - expect: {trump: clubs, to_act: you}
    say: You want the A♥ to win a trick without being trumped.
    ask: What do you lead?
    answer: QC KC 9C
    hint: You called next because of where the bowers might be. Act on it.
    right: A trump. It draws two enemy trumps if both follow, and lets your partner win with a bower.
    also:
      KC 9C: Yes, a trump, to draw theirs and find your partner's bower. We will go on with the Q♣.
    wrong:
      AH: It may be trumped. Draw their trumps first, and the ace is safer.
      TH: That probably loses the lead, and leaves them their trumps to use on your ace.

  - do: AC JC TC
    expect: {winner: partner, trumps_played: 4}
    say: The A♣ covers your queen, and your partner wins with the right bower. Now count.
    ask: How many trumps have you not seen?
    choices: [None, One, Two]
    answer: One
    fact: trumps-out
    hint: There are seven. Four have been played, and you hold some.
    right: Only the J♠, the left bower. It may be in any hand, or in none.
    wrong:
      None: You have seen all six clubs, but there is a seventh trump. Remember the left bower.
      Two: Four have been played and you hold two. That makes six of the seven.

  - do: AD JD
    expect: {winning: partner, diamonds: none, trumps_out: JS}
    say: Your partner leads the A♦, and you have no diamonds.
    ask: What do you play?
    answer: TH
    hint: Who is winning? Which of your cards is least likely to take a trick?
    right: Your partner's ace is winning, so your one loser goes for free. You keep two trumps and an ace.
    wrong:
      KC 9C: That trumps your partner's ace. The only trump still out would beat yours anyway.
      AH: That throws away a likely trick. Keep the ace, and throw the low heart.

  - do: TD
    expect: {your_tricks: 2, holds: {you: KC 9C AH}}
    say: >-
      Two tricks in. You hold two trumps and only one is out, so a third trick is certain. From here
      you are playing for all five.

  - do: 9S AS
    expect: {winning: right, spades: none}
    say: Your partner leads a low spade, and the dealer plays the ace.
    ask: What do you play?
    answer: 9C KC
    hint: This time an opponent is winning.
    right: Trump it. A march needs every trick, and the 9♣ is as good as the king, since the trumps between them have gone.
    also:
      KC: Yes, trump it. The trumps between your two have gone, so they are equal. We will go on with the 9♣.
    wrong:
      AH: That gives up this trick, the march and your ace. You have no spades, so you may trump.

  - do: TS
    expect: {your_tricks: 3, trumps_out: JS, holds: {you: KC AH}}
    say: >-
      The point is safe. Now which card first? If an opponent has the J♠, there is no march anyway.
      If your partner has it, a trump lead makes them overtake and lead. So the ace goes first.

  - do: AH KH 9H QH
    expect: {your_tricks: 4}
    say: Everyone follows, and the ace wins. One trump is left in your hand.

  - do: KC QD 9D KD
    expect: {outcome: march, your_points: 2}
    say: >-
      All five, for 2 points, and you never held a bower. Your partner had one, and the other was
      buried. That is just what a next call hopes for.

  - deal: {dealer: E, upcard: QS, hands: {S: JC 9C AH KH 9D}, actions: pass pass pass pass call-C}
    expect: {trumps: JC 9C, side_aces: AH}
    say: What if you had called next with just two trumps, one of them the right bower?
    ask: What do you lead?
    answer: JC
    hint: You have two good hearts to protect. Can you draw trumps and keep the lead?
    right: The right bower draws a round of trumps and keeps the lead. Then your hearts have a better chance, and the 9♣ can still trump.
    wrong:
      AH KH: A heart may be trumped at once. Take a round of trumps first, with a card that cannot lose.
      9C: That probably gives up the lead before you have played your hearts. The bower keeps it.
      9D: That loses the lead, and draws no trumps.

  - deal: {dealer: N, upcard: QS, hands: {S: KC QC 9C AH TH}, actions: pass pass pass pass pass}
    expect: [{dealer: partner}, {suppose: H, trumps: AH TH}]
    say: And what if you held your first five cards again, but it was **your partner** who turned down the Q♠?
    ask: Whose pass now warns you against clubs? Tap that player.
    seat: partner
    hint: Who could have had the Q♠ as an extra trump?
    right: Now it is your own side that is short of black jacks, so the same three clubs are worth much less.
    wrong:
      left right: An opponent may pass with a black jack, since ordering would give your partner a trump. The dealer's pass says more.
      you: You know your own cards. Which other player had most reason to want spades?

  - say: "**Rule of thumb:** call next because of where the bowers probably are, then play as if they are there."
