"""What a hint knows in a garden."""
