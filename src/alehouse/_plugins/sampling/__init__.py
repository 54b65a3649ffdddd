"""Samples any plug-in's view, by replaying guesses until one shows the seat the same events.

Blind guesses would almost never fit a long game. So each card that was seen later is first routed through
the unseen draws (`routes`), a guess that fails is asked why (`diagnosis`), the answer is kept (`beliefs`),
and the guess is mended rather than thrown away (`replay`).
"""
