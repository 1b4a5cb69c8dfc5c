math-plan-sizes = 5, 7, 9 or 11
