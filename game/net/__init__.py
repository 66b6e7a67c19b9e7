"""Play over a LAN: a host that referees, and guests that see only their own frames."""
