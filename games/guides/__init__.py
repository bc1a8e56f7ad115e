"""The prose under each table, and the figures that it quotes."""
