id: a-makers-hand
title: Inside a maker's head
summary: One whole hand, card by card, with every habit from this course.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal:
      dealer: S
      upcard: 9H
      score: {NS: 8, EW: 7}
      hands: {N: JD AD KC TC TS, E: KH AC 9D KD JS, S: JH QH AS 9S QC, W: AH TH QD 9C KS}
      coach: you
    highlight: 9H
    expect: {your_score: 8, their_score: 7}
    say: >-
      Let's play one hand together, thinking aloud. You deal, 8 points to 7 ahead. Three tricks
      would take you to 9, and all five would win the game.

  - do: pass pass pass
    expect: {suppose: H, trumps: JH QH, side_aces: AS}
    say: Three passes. Count your trumps and side aces, and remember whose upcard it is.
    ask: What do you say?
    answer: order
    hint: You have plenty. How many points do you need?
    right: Three trumps with the right bower, and a side ace. Two points are all you need, so keep your partner in.
    wrong:
      pass: With the upcard you have three trumps, the right bower and an ace. That is far too good to pass.
      order-alone: Early in a game, yes. But a march with your partner wins the game too, and is easier.

  - expect: {trumps: JH QH 9H, clubs: QC, diamonds: none}
    ask: Hearts are trump. Tap your discard.
    answer: discard-QC
    hint: Can you empty a suit without losing an ace?
    right: Now you can trump both clubs and diamonds. Your one weak card is the 9♠.
    wrong:
      9S: It is your lowest side card, but you would still have to follow to a club. Make the void.
      AS: That ace is a likely trick. Keep it.
      JH QH 9H: Keep all your trumps, and throw a side card.

  - do: QD
    highlight: QD
    expect: {diamonds: none}
    say: "**Trick one.** The Q♦ is led. You have no diamonds and you play last, so you can wait and see."

  - do: AD
    highlight: AD
    say: Your partner plays the A♦. Only a trump can beat that.

  - do: 9D
    expect: {winning: partner}
    say: Rivet follows with the 9♦.
    ask: What do you play?
    answer: 9S
    hint: Whose trick is it? Which card would you like to be rid of?
    right: Your partner wins the trick, and your weak card is gone. You have three trumps and an ace left.
    wrong:
      9H QH JH: Your partner has won this already. Save the trump, and throw your loser.
      AS: Right not to trump! But keep the ace, and throw the spade that could lose.

  - do: JD
    highlight: JD
    expect: {led: hearts, left_bower: JD}
    say: "**Trick two.** Your partner leads a trump to your call, and it is the left bower. Only your J♥ is higher."

  - do: KH
    expect: {winning: partner, playable: JH QH 9H}
    say: Rivet's K♥ falls.
    ask: What do you play?
    answer: 9H QH
    hint: Can Lumen beat the J♦?
    right: The only card that beats your partner's is in your own hand. Play low, and the bowers take a trick each.
    also:
      QH: Yes, keep the right bower, so that the bowers take a trick each. The nine does as well, and we play that.
    wrong:
      JH: That puts both bowers on one trick. Your partner's is sure to win without it.

  - do: TH
    expect: {winner: partner, your_tricks: 2, trumps: JH QH}
    say: The 10♥ comes from Lumen. Two tricks to you, and time to count.
    ask: How many trumps have you not seen?
    choices: [None, One, Two]
    answer: One
    fact: trumps-out
    hint: Start from seven. Take away this trick, and your own.
    right: Four were played and you hold two. Only the A♥ is missing.
    otherwise: Four trumps fell on that trick, and you hold two more. There are seven in all.

  - do: KC
    highlight: KC
    expect: {clubs: none}
    say: "**Trick three.** Your partner leads the K♣. This is where your discard pays off."

  - do: AC
    expect: {winning: right, trumps_out: AH}
    say: The A♣ beats it. Lumen, on your left, is still to play, and might hold the A♥.
    ask: What do you play?
    answer: QH
    hint: To take all five, you may need one of your trumps to catch the A♥.
    right: The queen loses only if Lumen has the A♥ and no clubs. And you keep the bower to draw that ace.
    wrong:
      JH: That wins this trick for sure. But if either defender has the A♥, it will then beat your queen.
      AS: That gives up the trick, and the march with it. You have no clubs, so trump.

  - do: 9C
    highlight: 9C
    expect: {winner: you, your_tricks: 3, trumps_out: AH}
    say: A club, so your queen wins. That is three tricks, and the point is safe. Now for the march.

  - say: "**Trick four.** You have the top trump and the top spade."
    ask: Which do you lead?
    answer: JH
    hint: Is there still a trump out?
    right: The bower draws the A♥ if anyone has it. After that, nothing can beat your A♠.
    wrong:
      AS: A defender with the A♥ and no spades would trump it. Lead the bower first, and there is no risk at all.

  - do: AH
    highlight: AH
    expect: {trumps_out: none}
    say: There it is. That was the seventh trump.

  - do: TC JS
    expect: {winner: you, your_tricks: 4}
    say: Your partner throws the 10♣, and Rivet the J♠. Four tricks.

  - do: AS KS TS KD
    show: all
    expect: {outcome: march, your_points: 2, your_score: 10}
    say: "**Trick five.** Your A♠ takes the K♠, the 10♠ and the K♦. A march, and the game!"

  - deal: {dealer: S, upcard: 9H, score: {NS: 8, EW: 7}, hands: {S: JH QH AS 9S QC}, coach: you}
    do: pass pass pass order discard-QC  QD 9D AD
    expect: {winning: right, diamonds: none}
    say: "**What if** Rivet had held the A♦? Here is trick one again."
    ask: What do you play?
    answer: 9H QH
    hint: Whose trick is it this time?
    right: Now the trick is theirs unless you trump. You play last, so your smallest trump is enough.
    also:
      QH: Yes, this one needs a trump. You play last, so even the nine is enough, and we play that.
    wrong:
      9S AS: Last time the ace was your partner's. This one is a defender's, so take the trick.
      JH: You play last, and any trump wins. Save the right bower.

  - deal: {dealer: S, upcard: 9H, score: {NS: 8, EW: 7}, hands: {S: JH QH AS 9S QC}, coach: you}
    do: pass pass pass order discard-QC  QD AD TH
    expect: {winning: right, trumps: JH QH 9H}
    say: "**What if** your partner's ace had been trumped?"
    ask: What do you play?
    answer: QH
    hint: Find the lowest card that wins.
    right: The queen is just enough, and the right bower is still yours.
    wrong:
      9H: The nine does not beat the 10♥.
      JH: The queen wins too. Keep the right bower for a bigger catch.
      9S AS: Your partner is no longer winning. Overtrump, and take the trick back.

  - say: "**Rule of thumb:** before every card, ask who is winning, who is still to play, and which trumps are out."
