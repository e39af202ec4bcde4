"""The expert's workings: a policy learnt by self-play, and a look-ahead that plays it out."""
