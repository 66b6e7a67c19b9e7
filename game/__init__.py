"""Everything in Parlour that needs no screen."""
