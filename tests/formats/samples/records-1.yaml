rules: tutorial
dealer: E
score: {NS: 6, EW: 5}
upcard: TH
hands: {N: TC QS JC JS KS, E: QD AC QH 9C AS, S: 9D TD TS JH KD, W: KH QC KC AH 9H}
actions: order discard-9C KD KC TC QD 9D 9H QS TH QH JH AH KS TD KH JC AC QC JS AS TS
---
rules: tutorial
dealer: E
score: {NS: 0, EW: 7}
upcard: KH
hands: {N: TD 9C 9S TS TH, E: AH KD AD QC TC, S: 9H AC JH JD QS, W: AS KC JC QH QD}
actions: keep pass pass pass pass pass pass pass call-S-alone JH TH AH QC AC 9C QS TS AD JD TD KD TC 9H 9S
---
rules: tutorial
dealer: N
score: {NS: 3, EW: 6}
upcard: AS
hands: {N: QC TH AH JC JS, E: 9S QD QS KS TC, S: AC KH JD KD AD, W: 9D TS TD 9H 9C}
actions: redeal
---
rules: north-american
dealer: N
score: {NS: 7, EW: 6}
upcard: 9C
hands: {N: TH AH 9D KS 9H, E: JH QS TC KH 9S, S: TS JS JC AC QC, W: QD TD JD KC AS}
actions: pass pass pass pass pass pass pass pass
---
rules: british
dealer: E
score: {NS: 4, EW: 3}
upcard: B
hands: {N: JD TC AH JH KS, E: QH TS AC QC TD, S: AS 9S KH KD QD, W: 9C 9H 9D KC QS}
actions: call-C together together together together discard-QC AS QS KS TS 9S 9H JH QH QD 9D JD TD KH KC AH AC B KD 9C TC
---
rules: british
dealer: N
score: {NS: 4, EW: 4}
upcard: JH
hands: {N: AH TS KD QH 9D, E: AS QS QC JD KH, S: TH 9H QD AD B, W: TC KS KC TD AC}
actions: pass pass pass order-alone alone discard-KD JD JH TS QS KH AH QH AS 9D QC
---
rules: north-american
dealer: E
score: {NS: 8, EW: 2}
upcard: 9D
hands: {S: TS JS KC AH AS}
actions: pass pass pass order-alone discard JS QS AC KS 9H AS KC TC JH 9D TS JD AD QH AH
---
rules: {preset: tutorial, target: 21, benny: true, super_euchre: false, alone: defender}
dealer: E
score: {NS: 13, EW: 10}
upcard: 9H
hands: {}
actions: order discard-TC KD KH AD QD JC QC B JH AH 9D
