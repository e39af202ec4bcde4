"""The coach's words: facts checked on the position, and the rules of thumb that use them."""
