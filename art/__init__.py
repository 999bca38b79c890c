"""The scripts that draw the pictures in assets/. See README.md."""
