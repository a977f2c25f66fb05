"""What every family and scorer is built on."""
