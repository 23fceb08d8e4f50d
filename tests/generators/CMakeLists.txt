mazebench_tests(generators)
