"""Scripts that make the sounds and the README's pictures."""
