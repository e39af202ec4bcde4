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

  - deal: {dealer: S, upcard: 9C, hands: {S: KC QC AH KH TD}}
    do: pass pass pass order discard-TD  AD 9D QD 9C
    expect: {winner: you, trumps: KC QC, hearts: AH KH, bowers: none}
    say: You picked up clubs, and have trumped the first trick. This time you have no bower.
    ask: What do you lead?
    answer: QC KC
    hint: What must happen before both your hearts can win?
    right: >-
      Even a trump lead that loses clears trumps away, and your partner may win it. You keep a trump
      to get the lead back, and then your hearts have a far better chance.
    wrong:
      AH KH: Four trumps are unseen, and a defender could use one on your hearts. Draw a round first, even if you lose it.

  - deal: {dealer: E, upcard: TC, hands: {S: JH AH AS KS TD}}
    do: pass pass pass pass call-H  JH 9C TH 9D
    expect: {shown_void: {left: H, right: H}, trumps: AH, trumps_out: JD KH QH 9H}
    say: You named hearts, and led the right bower. Look closely at what the defenders played.
    ask: What do you lead now?
    answer: AS KS TD
    hint: Who could hold the four trumps that you have not seen?
    right: Neither defender followed, so neither has a trump. Your spades are safe, and your partner keeps any trumps for your losing diamond.
    also:
      TD: Good, the defenders have no trumps, so you stop drawing them. Your top spades are safe too, and we play the ace first.
    wrong:
      AH: The defenders have no trumps to draw. You could only pull one of your partner's, which might have trumped your 10♦.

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
