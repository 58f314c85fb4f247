"""Where levels come from: the campaign, packs, the generator and files."""
