mazebench_tests(action)
