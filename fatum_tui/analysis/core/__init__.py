"""What the analyses share: budgets, dice enumeration, caching, graph searches and scenarios."""
