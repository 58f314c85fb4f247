"""Princess and Her Shadow, as the player meets it."""
