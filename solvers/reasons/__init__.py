"""What a hint knows besides its route: the idea, the reason for the move, and why other moves fail."""
