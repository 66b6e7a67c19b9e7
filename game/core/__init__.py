"""What every game stands on: the rules interface, the referee, dice and records."""
