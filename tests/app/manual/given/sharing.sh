mutant-duel pack new lessons
