"""What a hint knows in a forest or on an island."""
