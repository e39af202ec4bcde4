"""What a class has handed in, as its teacher sees it."""
