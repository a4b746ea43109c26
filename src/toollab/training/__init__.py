"""Episodes to learn from, and the trainer that turns them into an adapter."""
