id: drawing-trump
title: Drawing trump
summary: Pull the defenders' trumps before you play your aces, and know when to stop.
rules: {preset: north-american, stick_the_dealer: yes}
steps:
  - deal: {dealer: E, upcard: 9S, score: {NS: 8, EW: 6}, hands: {S: JS JC QS AH AD}}
    do: order discard
    expect: {maker: you, trumps: JS JC QS, side_aces: AH AD, your_score: 8}
    say: >-
      You have 8 points and have ordered up spades, so all five tricks would win the game. Your aces
      fear just one thing: a defender's trump.
    ask: What do you lead?
    answer: JS JC
    hint: Make the defenders spend their trumps on a trick they cannot win.
    right: Everyone who has a trump must follow, so one of yours can pull two of theirs. This is **drawing trump**.
    also:
      JC: Yes. Everyone who has a trump must follow, which is called **drawing trump**. Your bowers are equals, and we start with the J♠.
    wrong:
      AH AD: A defender with none of that suit could trump your ace, even with the 9♠. Take their trumps away first.
      QS: Right suit, but the A♠ and K♠ both beat the queen. Start from the top, and they may fall.

  - do: TS 9D 9S
    expect: {winner: you, shown_void: {partner: S}, trumps_out: AS KS}
    say: Both defenders follow, and your partner has no trumps. Count as you go, starting from seven.
    ask: How many trumps might the defenders still hold?
    choices: [None, One, Two, Three]
    answer: Two
    fact: trumps-out
    hint: Take away the trumps that were played, and those in your hand.
    right: Three were played and you hold two. That leaves the A♠ and the K♠.
    otherwise: There are seven in all. Three were played, and you hold the J♣ and Q♠.

  - ask: What do you lead now?
    answer: JC
    hint: Are your aces safe yet?
    right: The left bower is now the top trump. If each defender has one left, both fall.
    wrong:
      AH AD: Not yet. The A♠ and K♠ are unseen, and either could trump your ace.
      QS: The A♠ or K♠ would beat it. Your other trump beats them both.

  - do: KS TC AS
    expect: {trumps_out: none, highest: QS AH AD, your_tricks: 2}
    say: Down they come. Nothing can beat your aces or your last trump now, so the game is yours.

  - deal: {dealer: E, upcard: 9C, hands: {S: KC QC TC AH AD}}
    do: order discard
    expect: {maker: you, trumps: KC QC TC, side_aces: AH AD, bowers: none, trumps_out: JC JS AC 9C}
    say: You have ordered up clubs. Two aces again, but this time you have no bower.
    ask: What do you lead?
    answer: KC QC TC
    hint: A lead can do its job without winning the trick.
    right: >-
      Even a trump lead that loses clears trumps away, and your partner may win it. You keep two
      trumps to get the lead back, and your aces will be safer.
    also:
      QC TC: Yes. Even a trump lead that loses clears trumps away, and makes your aces safer. Any of the three will do, and we lead the king.
    wrong:
      AH AD: The dealer has just picked up a trump, and may have discarded to make a void. Draw a round first, even if you lose it.

  - deal: {dealer: E, upcard: TC, hands: {S: JH JD AS TS 9S}}
    do: pass pass pass pass call-H  JH QC TH TD
    expect: {shown_void: {left: H, right: H}, trumps: JD, trumps_out: AH KH QH 9H}
    say: You named hearts, and led the right bower. Look closely at what the defenders played.
    ask: What do you lead now?
    answer: AS
    hint: Who could hold the four trumps that you have not seen?
    right: Neither defender followed, so neither has a trump. Your ace is safe from them, and your partner keeps any trumps for your low spades.
    wrong:
      JD: The defenders have no trumps to draw. You could only pull one of your partner's, which might have trumped a low spade.
      TS 9S: Right to stop drawing trump! But a defender may win that. The ace comes first, and no defender can trump it.

  - deal: {dealer: S, upcard: 9D, hands: {S: JD AD TC 9C TS}}
    do: pass pass pass order discard-TS  AS 9S QS 9D
    expect: {winner: you, trumps: JD AD, clubs: TC 9C, side_aces: none, trumps_out: JH KD QD TD}
    say: You picked up diamonds, and have trumped the first trick. Ask yourself what drawing trump would protect.
    ask: What do you lead?
    answer: 9C TC
    hint: You have no side winners. Might your partner have a use for a small trump?
    right: With no aces to protect, there is no hurry. Your partner may win or trump a club, and your two big trumps can wait.
    wrong:
      JD: That protects nothing, and may pull the trump that your partner could use on a club. It also leaves your A♦ alone against the left bower.
      AD: The left bower may beat it, and you have no side winners to protect. Give your partner a chance in clubs.

  - say: "**Rule of thumb:** as maker, draw trump before you play your side winners. Stop as soon as the defenders have none."
