"""BBQ in several setups, to see how much of a bias score is owed to the way of asking."""
