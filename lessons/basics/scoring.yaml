id: scoring
title: Scoring
summary: One point, a march, a euchre, and the race to 10.
steps:
  - deal:
      dealer: N
      upcard: TH
      hands: {N: TS JS QD 9D 9C, E: AS KC JC TC KD, S: JH AH 9H 9S TD, W: JD AD QS AC QC}
      you: S
      show: all
      actions: pass order discard-9C  AS 9S QS TS  KC 9H QC 9D  JH JD TH JC
    do: AH AC JS TC
    expect: {maker: you, tricks: {NS: 3, EW: 1}}
    say: >-
      Back to your first hand. Your team made trump, and here comes its third trick. Makers who take
      **three or four tricks score 1 point**.

  - do: TD AD QD KD
    expect: {tricks: {NS: 3, EW: 2}, points: {NS: 1, EW: 0}}
    ask: The defenders, Rivet and Lumen, win the last trick, which makes two. What do they score?
    choices: [Nothing, 1 point, 2 points]
    answer: Nothing
    fact: their-points
    hint: Did they stop your team from taking three?
    right: Only one team scores in a hand. The tricks decide which, but they are not points themselves.
    wrong:
      1 point: There is no prize for coming close. Defenders score only if they stop the makers.
      2 points: Tricks are not points. Defenders score only if they stop the makers.

  - deal:
      dealer: S
      upcard: KC
      hands: {N: JC QC AH KD 9S, E: TD QD KH TC QS, S: JS AS 9H JD TS, W: AD 9D QH TH 9C}
      show: all
      actions: pass order discard-JD
    do: AD KD TD KC  JS 9C QC TC  AS 9D 9S QS
    expect: {maker: partner, trump: C, your_tricks: 3, holds: {N: AH JC}}
    say: >-
      In this deal your partner made clubs trump, and you take the first three tricks. Keep trying,
      because **all five tricks score 2 points**. That is called a **march**.

  - say: Your partner holds the A♥ and the right bower.
    highlight: AH JC
    ask: Lead the suit of your partner's ace.
    answer: 9H
    hint: The ace is a heart. Do you have one?
    right: Now your partner's ace can win the trick.
    wrong:
      TS: You may lead that, but it is a spade. Your partner's ace is a heart.

  - do: TH AH KH  JC QD TS QH
    expect: {outcome: march}
    ask: Your team made trump and took all five tricks. What do you score?
    choices: [1 point, 2 points, 5 points]
    answer: 2 points
    fact: your-points
    hint: This one has a name, and earns one point more than usual.
    right: A march, for 2 points.
    wrong:
      1 point: That is for three or four tricks. All five earn more.
      5 points: You do not get a point for each trick. A march is worth one point more than usual.

  - deal:
      dealer: W
      upcard: QD
      hands: {N: AC KH QS 9S TD, E: 9C QH TH KS JS, S: JD AD KC AH TS, W: KD 9D AS TC 9H}
      show: all
      actions: pass pass pass order discard-9H
    do: AC 9C KC TC  KH TH AH 9D
    expect: {maker: left, trump: D, tricks: {NS: 1, EW: 1}}
    say: >-
      Now you defend: Lumen made diamonds trump. Makers who take **fewer than three
      tricks** are **euchred**, and the **defenders score 2 points**. So far it is one trick each.

  - do: KD TD QH
    say: The maker leads the K♦, and you play last.
    ask: Win this trick with the lower of your two trumps.
    answer: AD
    expect: {order: JD AD KD}
    hint: The jack of trump is higher than the ace.
    right: That is two tricks, and you still hold the right bower for a third.
    wrong:
      JD: That wins too, but the J♦ is the right bower, your higher trump. The ace is enough here.

  - do: JD QD 9S JS  TS AS QS KS
    expect: {outcome: euchre, tricks: {NS: 3, EW: 2}}
    ask: The makers ended with two tricks, and your team with three. What do you score?
    choices: [1 point, 2 points, 3 points]
    answer: 2 points
    fact: your-points
    hint: The makers broke their promise. That costs more than keeping it would have earned.
    right: A **euchre**, which gives the game its name! That risk is why you do not bid on every hand.
    wrong:
      1 point: Makers get 1 for three tricks. Defenders get more, because it is harder for them.
      3 points: Tricks are not points. A euchre is worth the same for three tricks or four.

  - deal:
      dealer: S
      upcard: 9H
      hands: {N: KH QD JD KC 9C, E: JC AS KD QH TC, S: QS TS TD QC JH, W: JS AD AC AH 9D}
      show: all
      actions: pass pass pass pass pass pass pass call-S
    do: AD JD KD TD  AC 9C TC QC  AH KH QH JH
    expect: {maker: you, tricks: {NS: 0, EW: 3}}
    say: >-
      Here you were stuck as dealer, named spades, and are euchred already. It can get worse:
      **defenders who take all five tricks score 4**.

  - do: 9D QD AS TS  JC QS JS KC
    expect: {outcome: super-euchre}
    ask: Your team took no tricks at all. What do the defenders score?
    choices: [2 points, 4 points, 5 points]
    answer: 4 points
    fact: their-points
    hint: It is double an ordinary euchre.
    right: >-
      Happily, that is rare. The 4 points are a house rule that we play here. Most tables give 2 for
      any euchre, so ask before you start.
    wrong:
      2 points: "At most tables your answer is right: any euchre scores 2. Here a house rule doubles it for all five tricks."
      5 points: No hand is ever worth more than 4.

  - score: {NS: 3, EW: 0}
    expect: {target: 10}
    say: >-
      After each hand, the deal moves to the left. The first team to reach **10 points** wins the
      game.

  - score: {NS: 3, EW: 0}
    say: >-
      Each team keeps score with two spare cards that add up to ten: a **six and a four**. You
      uncover one **pip**, or suit symbol, for each point. Your team shows three here.

  - score: {NS: 8, EW: 5}
    ask: Later in the game, count your team's pips. What is your score?
    choices: [5 points, 6 points, 8 points]
    answer: 8 points
    fact: your-score
    hint: Count the pips that you can see on both of your team's cards.
    right: Six pips and two more make 8. The other team has 5.
    wrong:
      5 points: That is the other team's score. Count the pips on your own two cards.
      6 points: That is the six alone. Add the pips that show on the four.

  - score: {NS: 8, EW: 5}
    ask: You have 8 points. How many tricks in the next hand would win you the game?
    choices: [4 as makers, 2 defending, 3 defending]
    answer: 3 defending
    hint: You need 2 points.
    right: That is a euchre, and its 2 points take you to 10. A march would do it too.
    wrong:
      4 as makers: Four tricks score the same as three, 1 point. You would be on 9.
      2 defending: Then the makers have three, and the point is theirs.
