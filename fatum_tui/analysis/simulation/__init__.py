"""Many runs by a reader who picks at random, and what came of them."""
