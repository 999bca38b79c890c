"""What the scripts draw in assets/art, for games that bring no pictures of their own."""
