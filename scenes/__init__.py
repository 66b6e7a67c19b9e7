"""Everything in Parlour that draws or listens."""
