"""What a learner has done: kept in their browser, merged, thinned and put to use."""
