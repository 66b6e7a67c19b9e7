"""Drawing and pointing at a map of territories, for any game that is played on one."""
