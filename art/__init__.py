"""The scripts that draw every picture in assets/. See README.md."""
