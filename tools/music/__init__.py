"""The score of the music, and the instruments that play it."""
