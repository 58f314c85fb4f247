"""Playing one level."""
