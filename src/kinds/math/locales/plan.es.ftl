math-plan-sizes = 5, 7, 9 u 11
