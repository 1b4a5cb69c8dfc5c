zebra-plan-sizes = positions × categories, such as 5x4, from 2x1 to 10x10
