"""What happens in a level, with no pygame: actions go in, and a value that describes the screen comes out."""
